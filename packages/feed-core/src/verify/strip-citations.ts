import { readCitations } from "./text/citations.js";
import { CITATION, fill, maskCode } from "./text/mask.js";

const RUN = String.raw`\uE000+(?:(?:[ \t,;]{1,3}| and )\uE000+){0,200}`;
const WRAPPED = String.raw`\((?:(?:see|sources?:?) )?${RUN}\)|\*\*${RUN}\*\*|\x60${RUN}\x60|<sup>${RUN}</sup>`;
const SOURCE_LINE = String.raw`^[*_]{0,2}(?:(?:sources?|evidence|references?):[*_]{0,2} ?)?${RUN}[.*_]{0,3}(?:\r?\n|$)`;
const REMOVABLE = new RegExp(String.raw`${SOURCE_LINE}|^(?:${RUN}) ?|[ \t]{0,4}(?:${WRAPPED}|${RUN})`, "gim");

/** Removes the citation marks from a text, with the space before them, for display or speech. Code is left as it is. */
export function stripCitations(text: string): string {
  const prose = maskCode(text.replaceAll(CITATION, " "));
  const citations = readCitations(prose);
  if (citations.length === 0) return text;
  let stripped = "";
  let at = 0;
  for (const match of fill(prose, citations, CITATION).matchAll(REMOVABLE)) {
    stripped += text.slice(at, match.index);
    at = match.index + match[0].length;
  }
  return at === text.length && !text.endsWith("\n") ? stripped.trimEnd() : stripped + text.slice(at);
}
