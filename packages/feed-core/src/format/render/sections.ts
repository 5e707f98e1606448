import type { FeedContent } from "../../document/model.js";

/** Hands out a document's hand-added sections, each once, as a renderer reaches their places. */
export class Sections {
  readonly #waiting: Map<string, string>;
  readonly #write: (text: string, before: string, inPlace: boolean) => string;

  constructor(doc: FeedContent, write: (text: string, before: string, inPlace: boolean) => string) {
    this.#waiting = new Map(Object.entries(doc.sections ?? {}));
    this.#write = write;
  }

  before(place: string): string[] {
    const text = this.#waiting.get(place);
    this.#waiting.delete(place);
    return text === undefined ? [] : [this.#write(text, place, true)];
  }

  /** Those whose place the document lacks, then the closing one. */
  rest(): string[] {
    const last = this.before("end");
    return [...[...this.#waiting].map(([place, text]) => this.#write(text, place, false)), ...last];
  }
}
