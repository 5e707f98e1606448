/** How much of a line decides what it is. */
const HEAD_LENGTH = 200;
const MARKS = String.raw`^(?:[\s>]|[-*+]\s|\d{1,9}[.)]\s|\[\^[^\]]*\]:)*`;
const FENCE_LIKE = new RegExp(`${MARKS}(?:\`{3,}[^\`]*$|~{3})`);
const OPENS_WITH_TAG = new RegExp(`${MARKS}<`);
const OPENING_FENCE = /^((?:> ?)*)( *)(`{3,}|~{3,})/;
const LIST_LIKE = /^[\s>]*(?:[-*+]|\d{1,9}[.)]|\[\^[^\]]*\]:)(?:\s|$)/;
const ITEM = /^( *)([-*+]|\d{1,9}[.)]) {1,4}(?=[^\s*+-]|\*\*\S)/;

/**
 * Follows Markdown line by line, and tells which lines are surely code. Where renderers could disagree it says no,
 * since markup that is wrongly taken for code would reach the reader live.
 */
export class CodeLines {
  #head = "";
  #fence: { readonly prefix: string; readonly run: string } | undefined;
  /** Set by a fence that cannot be placed: from then on an opening fence cannot be told from a closing one. */
  #isLost = false;
  #inHtml = false;
  #previous: "none" | "blank" | "indented code" | "text" = "none";
  #hasList = false;
  /** Where the text of the open list item begins. */
  #itemIndent = 0;

  copy(): CodeLines {
    const copy = new CodeLines();
    copy.#head = this.#head;
    copy.#fence = this.#fence;
    copy.#isLost = this.#isLost;
    copy.#inHtml = this.#inHtml;
    copy.#previous = this.#previous;
    copy.#hasList = this.#hasList;
    copy.#itemIndent = this.#itemIndent;
    return copy;
  }

  /** Whether the current line is code, once it goes on with this text. */
  isCode(text: string): boolean {
    const line = this.#with(text);
    if (this.#isLost) return false;
    if (this.#fence) return line.startsWith(this.#fence.prefix);
    return (
      line.startsWith("    ") && !this.#hasList && (this.#previous === "blank" || this.#previous === "indented code")
    );
  }

  /** Whether the current line may lie in a block of HTML, where backticks make no code. */
  mayBeHtml(text: string): boolean {
    return this.#isLost || this.#inHtml || OPENS_WITH_TAG.test(this.#with(text));
  }

  add(text: string): void {
    this.#head = this.#with(text);
  }

  /** Ends the current line, and says whether a paragraph ends with it. */
  endLine(): boolean {
    const isCode = this.isCode("");
    const line = this.#head.replace(/\r$/, "");
    const isBlank = /^[ \t]*$/.test(line);
    const wasFenced = this.#fence !== undefined;
    if (this.#fence) this.#followFence(line, this.#fence.prefix, this.#fence.run);
    else if (!isBlank && !isCode) this.#followProse(line);
    this.#inHtml &&= !isBlank;
    this.#previous = isBlank ? "blank" : isCode && !wasFenced ? "indented code" : "text";
    this.#head = "";
    return isBlank || (wasFenced && !this.#isLost);
  }

  #with(text: string): string {
    return this.#head + text.slice(0, HEAD_LENGTH - this.#head.length);
  }

  #followFence(line: string, prefix: string, run: string): void {
    if (!line.startsWith(prefix)) {
      this.#isLost ||= line.trim() !== prefix.trim();
      return;
    }
    const rest = line.slice(prefix.length);
    const closes = rest.trim().startsWith(run) && /^\s*(?:`+|~+)[ \t]*$/.test(rest);
    if (!closes || rest.startsWith("     ")) return;
    this.#isLost ||= !rest.startsWith(run) || line.length === HEAD_LENGTH;
    this.#fence = undefined;
  }

  #followProse(line: string): void {
    this.#inHtml ||= OPENS_WITH_TAG.test(line);
    this.#hasList ||= LIST_LIKE.test(line);
    this.#itemIndent = this.#itemIndentAt(line);
    if (!FENCE_LIKE.test(line)) return;
    const [, quote = "", indent = "", run] = OPENING_FENCE.exec(line) ?? [];
    const isPlaced = indent.length <= this.#itemIndent + 3 && !this.#inHtml && line.length < HEAD_LENGTH;
    if (run && isPlaced) this.#fence = { prefix: quote + indent, run };
    else this.#isLost = true;
  }

  #itemIndentAt(line: string): number {
    const [mark, indent = "", bullet = ""] = ITEM.exec(line) ?? [];
    if (mark === undefined) return line.startsWith(" ".repeat(this.#itemIndent)) ? this.#itemIndent : 0;
    // Only a bullet or the number 1 starts a list in the middle of a paragraph.
    const mayStart = this.#previous !== "text" || indent.length < this.#itemIndent || /^(?:\D|1\D)$/.test(bullet);
    return mayStart && indent.length <= this.#itemIndent + 3 ? mark.length : 0;
  }
}
