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
export { verify } from "./verify.js";
