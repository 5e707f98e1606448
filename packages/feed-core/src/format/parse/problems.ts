/** Where the reader reports what is wrong. `offset` indexes the text. */
export interface Problems {
  /** The text cannot be read faithfully. */
  error(code: string, message: string, offset: number): void;
  /** The text can be read, but something in it was ignored or changed. */
  warning(code: string, message: string, offset: number): void;
}

/** Gives the line of an offset. Lines are indexed on first use, as most texts have nothing to report. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  let indexed = false;
  return (offset) => {
    for (let at = indexed ? -1 : text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
    indexed = true;
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** The text with "\n" for every line end, and without a byte order mark. */
export function withPlainLines(text: string): string {
  const unmarked = text.startsWith("\ufeff") ? text.slice(1) : text;
  return unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
}
