import { CodeLines } from "./code-lines.js";
import { inertProse } from "./inert-prose.js";

const TERMINAL_SEQUENCE = String.raw`(?:\x1b\[|\x9b)[\d;?]{0,40}[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)`;
/** Control characters but tabs and line ends, and the marks that reverse the order in which text is shown. */
const CONTROL = new RegExp(String.raw`${TERMINAL_SEQUENCE}|[^\P{Cc}\t\n\r]|\r(?!\n)|[\u202a-\u202e]`, "gu");
/** Most text has none of these. A scheme can be disguised only with an entity, a backslash or a tab. */
const MAY_BE_ACTIVE = /[<`\\\t]|!\[|\]\(|&[#a-z]|script:|data:/i;
/** Two characters that begin markup, though each is harmless in a piece of its own. */
const JOINT = /^(?:!\[|\]\(|``|<[a-z/!?])/i;
/** Backticks after these may be escaped, or swallowed by a bare URL. */
const UNSURE_BEFORE_CODE = /(?:\\|(?::\/\/|www\.|@)\S*)$/i;
const MAX_PASSES = 4;

/**
 * Keeps Markdown from loading or running anything when it is rendered: remote images, active HTML, script links and
 * control characters go, and code stays. It takes text in pieces, and holds nothing back.
 */
export class MarkupFilter {
  #lines = new CodeLines();
  /** The end of the current line. */
  #tail = "";
  /** Once backticks are unmatched, code cannot be told from prose until the paragraph ends. */
  #hasStrayBackticks = false;

  /** Whether a quick look shows that nothing in this text can need a change. */
  static clears(text: string): boolean {
    return !MAY_BE_ACTIVE.test(text) && text.search(CONTROL) < 0;
  }

  /** The next piece, as it may be released. */
  push(piece: string): string {
    const lines = piece.replace(CONTROL, (control) => (/^[\v\f\r\x85]$/.test(control) ? " " : "")).split("\n");
    const cleaned = lines.map((text, index) => {
      if (index > 0) this.#endLine();
      return this.#add(text);
    });
    return cleaned.join("\n");
  }

  /** What would become of a text if it came next, after this layout. */
  preview(layout: string, text: string): string {
    if (MarkupFilter.clears(text)) return text;
    const copy = new MarkupFilter();
    copy.#lines = this.#lines.copy();
    copy.#tail = this.#tail;
    copy.#hasStrayBackticks = this.#hasStrayBackticks;
    copy.push(layout);
    return copy.push(text);
  }

  #endLine(): void {
    if (this.#lines.endLine()) this.#hasStrayBackticks = false;
    this.#tail = "";
  }

  #add(text: string): string {
    const isCode = this.#lines.isCode(text);
    const cleaned = isCode || !MAY_BE_ACTIVE.test(text) ? text : this.#cleanFully(text);
    const added = !isCode && JOINT.test(this.#tail.slice(-1) + cleaned.slice(0, 1)) ? ` ${cleaned}` : cleaned;
    this.#lines.add(added);
    this.#tail = (this.#tail + added).slice(-200);
    return added;
  }

  #cleanFully(written: string): string {
    const hadStrayBackticks = this.#hasStrayBackticks;
    let text = written;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      this.#hasStrayBackticks = hadStrayBackticks;
      const cleaned = this.#cleanAroundCode(text);
      if (cleaned === text) return text;
      text = cleaned;
    }
    // Only markup that is nested so as to outlast cleaning comes here.
    return text.replace(/[<[\]`:&]/g, " ");
  }

  #cleanAroundCode(text: string): string {
    const mayBeHtml = this.#lines.mayBeHtml(text);
    const runs = [...text.matchAll(/`+/g)];
    let cleaned = "";
    let from = 0;
    for (let index = 0; index < runs.length && !this.#hasStrayBackticks; index++) {
      const { 0: run, index: start } = runs[index] as RegExpExecArray;
      do index++;
      while (index < runs.length && runs[index]?.[0] !== run);
      const end = (runs[index]?.index ?? Number.NaN) + run.length;
      const code = text.slice(start, end);
      const before = this.#tail + text.slice(Math.max(0, start - 200), start);
      // A table's row is cut into cells before its code is read.
      const mayBeCut = code.includes("|");
      this.#hasStrayBackticks = Number.isNaN(end) || mayBeHtml || mayBeCut || UNSURE_BEFORE_CODE.test(before);
      if (this.#hasStrayBackticks) break;
      cleaned += inertProse(text.slice(from, start)) + code;
      from = end;
    }
    return cleaned + inertProse(text.slice(from));
  }
}
