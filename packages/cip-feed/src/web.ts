export {
  type AnswerElement,
  type AnswerElementOptions,
  type AnswerSource,
  defineAnswerElement,
} from "./web/answer-element.js";
export type { AnswerEvent, ShownFigure } from "./web/answer-event.js";
export type { AnswerWords } from "./web/answer-html.js";
export { type AnswerResponseOptions, answerResponse, type WebStreamOptions } from "./web/answer-response.js";
export { readAnswer } from "./web/read-answer.js";
export { answerEvents } from "./web/to-answer-events.js";
