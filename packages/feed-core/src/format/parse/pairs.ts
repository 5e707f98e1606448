import { unescapeText } from "../../document/escapes.js";
import { quote } from "../../document/quote.js";
import { setOwn, setRepeated } from "../../document/records.js";
import type { Problems } from "./problems.js";
import type { PairReader } from "./syntax.js";

/** Gathers the `key: value` lines of one block. */
export class Pairs implements PairReader {
  readonly values: Record<string, string> = {};
  count = 0;
  /** The value of the one `note` line. */
  note: string | undefined;
  readonly #problems: Problems;
  readonly #offset: number;
  readonly #isEscaped: boolean;
  readonly #takesNote: boolean;
  readonly #usualKeys: string[];
  #repeats: Map<string, number> | undefined;

  /**
   * `usualKeys` are the distinct keys that the block before opened with, and are kept up to date. Blocks mostly repeat
   * them, and a string that has been a key is far quicker to use as one than a fresh slice.
   */
  constructor(problems: Problems, offset: number, isEscaped: boolean, takesNote: boolean, usualKeys: string[] = []) {
    this.#usualKeys = usualKeys;
    this.#problems = problems;
    this.#offset = offset;
    this.#isEscaped = isEscaped;
    this.#takesNote = takesNote;
  }

  pair(writtenKey: string, writtenValue: string, offset: number): void {
    const key = this.#isEscaped ? unescapeText(writtenKey) : writtenKey;
    const value = this.#isEscaped ? unescapeText(writtenValue).trim() : writtenValue;
    if (writtenKey === "note" && this.#takesNote) {
      // Trimming the joined note would copy all of it for each line.
      if (value !== "") this.note = this.note ? `${this.note}\n${value}` : value;
      return;
    }
    const position = this.count++;
    if (this.#usualKeys[position] === key) {
      setOwn(this.values, this.#usualKeys[position], value);
      return;
    }
    this.#usualKeys.length = Math.min(position, this.#usualKeys.length);
    if (Object.hasOwn(this.values, key)) {
      this.#addRepeated(key, value, offset);
    } else {
      setOwn(this.values, key, value);
      if (this.#usualKeys.length === position) this.#usualKeys.push(key);
    }
  }

  ignored(line: string, offset: number): void {
    const message = `${quote(line)} is ignored. Write it as "key: value", on one line.`;
    this.#problems.warning("ignored_line", message, this.#offset + offset);
  }

  #addRepeated(key: string, value: string, offset: number): void {
    this.#repeats ??= new Map();
    const renamed = setRepeated(this.values, key, value, this.#repeats);
    const message = `The key ${quote(key)} is repeated, so this value is read as ${quote(renamed)}.`;
    this.#problems.warning("duplicate_key", message, this.#offset + offset);
  }
}
