/** A piece of the prose outside blocks. */
export interface Paragraph {
  /** `h1` to `h3` are headings (`h3` stands for all deeper ones); `aside` is a rule or a comment. */
  readonly kind: "notice" | "h1" | "h2" | "h3" | "summary" | "byline" | "aside" | "text";
  /** The words, still escaped. */
  readonly text: string;
  /** The piece as Markdown, with the space that follows it. */
  readonly source: string;
  readonly offset: number;
}

/** Receives the lines of a block, trimmed but still escaped. Offsets index the block's body. */
export interface PairReader {
  pair(key: string, value: string, offset: number): void;
  ignored(line: string, offset: number): void;
}

/** What differs between reading Markdown and reading HTML. */
export interface Syntax {
  readonly isHtml: boolean;
  paragraphs(prose: string, offset: number): Iterable<Paragraph>;
  meta(body: string, reader: PairReader): void;
  fields(body: string, reader: PairReader): void;
  /** The statement with its citations, and the decision. Both are still escaped. */
  claim(body: string): { text: string; decision?: string };
}
