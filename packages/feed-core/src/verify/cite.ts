import type { FeedContent, VerifyOptions } from "../document/model.js";

/** Adds citations wherever an answer's figures are supported. No figures are read yet, so it adds none. */
export function cite(answer: string, _doc: FeedContent, _options: VerifyOptions = {}): string {
  return answer;
}
