import { STOPS, splitSentences } from "@cip-feed/text";
import type { Range } from "./mask.js";

// A stop inside a quotation ends no statement of the answer, unless it ends the quotation too.
const QUOTATION = /(?<!\w)"[^"\n]{1,400}"|“[^“”\n]{1,400}”|„[^„“\n]{1,400}“|«[^«»\n]{1,400}»|「[^「」\n]{1,400}」/g;
const INNER_STOP = /[.!?。！？।](?=...)/g;
const WRAP_OR_CITATION_AFTER_STOP =
  /[\r\n]|(?<=[.!?。！？।]["'”’»)）*_]{0,6} {0,4})[(*_`]{0,3}\uE000[\uE000 \t,;]*(?<=\uE000)[)*_`]{0,3}[.。]?/g;
const INNER_END = new RegExp(String.raw`(?!\.\d)[${STOPS}].`, "s");
/** After an abbreviation that we do not know, a statement goes on in lower case. "iPhone" may open one. */
const GOES_ON = /^(?:[a-zà-ÿ](?![a-z]*[A-Z\d])|[,;–—])/;

/** The statements of one paragraph or list item of a masked text. A citation after a stop belongs to the one before. */
export function splitStatements(masked: string, line: Range): Range[] {
  const text = masked.slice(line.start, line.end);
  // Most lines have no stop but a decimal point and their last.
  if (!INNER_END.test(text)) return [{ start: line.start, end: line.end }];
  const plain = text
    .replace(QUOTATION, (quotation) => quotation.replace(INNER_STOP, ","))
    .replace(WRAP_OR_CITATION_AFTER_STOP, (found) => " ".repeat(found.length));
  const starts = [0];
  for (const { kind, start, text: sentence } of splitSentences(plain)) {
    if (kind === "inline" && !GOES_ON.test(sentence)) starts.push(start);
  }
  return starts.map((start, index) => ({
    start: line.start + start,
    end: line.start + start + text.slice(start, starts[index + 1]).trimEnd().length,
  }));
}
