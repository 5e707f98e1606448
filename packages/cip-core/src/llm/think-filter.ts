const OPENING = /<(think|thinking)>/i;
const LONGEST_TAG = "</thinking>".length;

/** Takes `<think>…</think>`, in which open models reason aloud, out of a reply, however it is cut into chunks. */
export class ThinkFilter {
  #held = "";
  /** The tag that ends the reasoning now under way. */
  #closing: RegExp | undefined;
  #hasText = false;
  #hasThought = false;

  /** The text that this chunk shows to be part of the answer. */
  push(chunk: string): string {
    let rest = this.#held + chunk;
    let text = "";
    for (let tag = this.#nextTag(rest); tag; tag = this.#nextTag(rest)) {
      text += this.#shown(rest.slice(0, tag.index));
      rest = rest.slice(tag.index + tag[0].length);
      this.#closing = this.#closing ? undefined : new RegExp(`</${tag[1]}>`, "i");
      this.#hasThought = true;
    }
    this.#held = /<\/?[a-z]*$/i.exec(rest.slice(-LONGEST_TAG))?.[0] ?? "";
    return text + this.#shown(rest.slice(0, rest.length - this.#held.length));
  }

  /** What was held in case it began a tag. Reasoning that never ended is dropped. */
  end(): string {
    const text = this.#shown(this.#held);
    this.#held = "";
    return text;
  }

  #nextTag(text: string): RegExpExecArray | null {
    return (this.#closing ?? OPENING).exec(text);
  }

  #shown(text: string): string {
    if (this.#closing) return "";
    const shown = this.#hasThought && !this.#hasText ? text.trimStart() : text;
    this.#hasText ||= shown.trim() !== "";
    return shown;
  }
}

/** A whole reply without its reasoning. Some chat templates write the opening tag themselves, so it may be missing. */
export function withoutThinking(reply: string): string {
  const filter = new ThinkFilter();
  const text = filter.push(reply) + filter.end();
  const end = text.indexOf("</think>");
  return end < 0 ? text : text.slice(end + "</think>".length).trimStart();
}
