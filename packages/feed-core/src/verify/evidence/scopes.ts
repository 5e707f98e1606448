import type { Citation } from "../report.js";
import { evidenceOf, type IdIndex } from "./ids.js";

/** The evidence that citations stand for. The same ones are expanded once, since a source may be thousands of blocks. */
export class Scopes {
  readonly #ids: IdIndex;
  readonly #known = new Map<string, ReadonlySet<string>>();

  constructor(ids: IdIndex) {
    this.#ids = ids;
  }

  of(marks: readonly Citation[]): ReadonlySet<string> {
    const key = marks.map(({ text }) => text).join();
    const scope =
      this.#known.get(key) ?? new Set(marks.flatMap((mark) => mark.ids.flatMap((id) => evidenceOf(this.#ids, id))));
    this.#known.set(key, scope);
    return scope;
  }
}
