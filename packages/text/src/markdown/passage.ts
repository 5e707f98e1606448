import { codeClosing } from "./fences.js";

/** Text that is put together from units, some of which were removed. A removed unit takes its separator along. */
export class Passage {
  /** The white space before the first unit. */
  gap = "";
  text = "";
  /** Where the units lay in the reply. */
  start = 0;
  end = 0;
  #started = false;
  #removed: { gap: string; marker: string } | undefined;

  /** Whether any unit was added, even one that was removed. */
  get started(): boolean {
    return this.#started;
  }

  /** Adds a unit, or leaves it out where `text` is unset. Returns what that added to `gap + text`. */
  put(span: { readonly start: number; readonly end: number }, gap: string, marker: string, text?: string): string {
    if (!this.#started) {
      this.gap = gap;
      this.start = span.start;
      this.#started = true;
    }
    this.end = span.end;
    const layout = this.#removed ? merge(this.#removed, { gap, marker }) : { gap, marker };
    this.#removed = text === undefined ? layout : undefined;
    if (text === undefined) return "";
    const first = this.text === "";
    const added = (first ? "" : layout.gap) + layout.marker + text;
    this.text += added;
    return first ? this.gap + added : added;
  }

  /** Whether the last unit was left out, so that white space after it would be stray. */
  get endsInRemoval(): boolean {
    return this.#removed !== undefined;
  }
}

/** What must follow `text` for a new paragraph to begin. A reply that was halted or cut off may end inside code. */
export function paragraphBreak(text: string): string {
  const closing = codeClosing(text);
  if (closing !== "") return `${closing}\n\n`;
  if (text === "" || text.endsWith("\n\n")) return "";
  return text.endsWith("\n") ? "\n" : "\n\n";
}

interface Layout {
  readonly gap: string;
  readonly marker: string;
}

/** A sentence takes the place of one that was removed from its line; otherwise the wider break is kept. */
function merge(removed: Layout, next: Layout): Layout {
  const breaks = lineBreaks(next.gap);
  if (breaks === 0) return removed;
  if (lineBreaks(removed.gap) <= breaks) return next;
  const indent = next.gap.slice(next.gap.lastIndexOf("\n") + 1);
  return { gap: removed.gap.slice(0, removed.gap.lastIndexOf("\n") + 1) + indent, marker: next.marker };
}

/** Counts up to two, which is an empty line. */
function lineBreaks(gap: string): number {
  const first = gap.indexOf("\n");
  if (first < 0) return 0;
  return gap.includes("\n", first + 1) ? 2 : 1;
}
