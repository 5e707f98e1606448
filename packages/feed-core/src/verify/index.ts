export { AnswerChecker, type CheckedPiece, type PieceOptions } from "./answer-checker.js";
export { cite } from "./cite.js";
export type {
  CheckedFigure,
  Citation,
  FigureSource,
  Finding,
  Span,
  Statement,
  VerificationReport,
} from "./report.js";
export { stripCitations } from "./strip-citations.js";
export { type CitedReply, citedText } from "./text/cited-reply.js";
export { verify } from "./verify.js";
