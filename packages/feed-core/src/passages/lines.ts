/** A line without the white space round it. Offsets index the source's text. */
export interface Line {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The lines of each page. Text without form feeds is one page. */
export function pagesOf(text: string): Line[][] {
  let offset = 0;
  return text.split("\f").map((page) =>
    page.split("\n").map((written) => {
      const start = offset + written.length - written.trimStart().length;
      const line = written.trim();
      offset += written.length + 1;
      return { text: line, start, end: start + line.length };
    }),
  );
}

/** The text on one line, with single spaces. */
export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
