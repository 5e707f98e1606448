import { isPlainRecord, splitHandles } from "../domain/data-handles.js";
import { omitPrivateFields } from "../domain/private-fields.js";
import type { CellMask } from "../safety/data-mask.js";
import { parseTagged, stringifyTagged } from "./tagged-json.js";

/**
 * The data that a conversation carries from turn to turn. Its plain values are stored as JSON, and its handles stay in
 * memory. It never changes, so each form is made once, and a turn with no new data neither copies nor walks it.
 */
export class KeptData {
  static readonly NONE: KeptData = new KeptData({ value: undefined });
  /** The same object for as long as the data is the same. */
  readonly token: object;
  readonly #handles: unknown;
  #json: string | undefined;
  #plain: { readonly value: unknown } | undefined;
  #whole: { readonly value: unknown } | undefined;

  private constructor(plain: { readonly value: unknown } | string, handles?: unknown, token: object = {}) {
    if (typeof plain === "string") this.#json = plain;
    else this.#plain = plain;
    this.#handles = handles;
    this.token = token;
  }

  /** A copy of a turn's data, which the caller may go on to change. */
  static of(data: unknown, privateFields: readonly string[], mask: CellMask | undefined, token?: object): KeptData {
    const { plain, handles } = splitHandles(data);
    const kept = omitPrivateFields(plain, privateFields);
    return new KeptData(kept === undefined ? { value: kept } : stringifyTagged(kept, mask), handles, token);
  }

  /** The data that a store held, with the handles of `earlier`. Whatever another replica has put in their place wins. */
  static stored(value: unknown, earlier: KeptData): KeptData {
    const handles = earlier.#handles;
    if (!isPlainRecord(handles)) return new KeptData({ value }, value === undefined ? handles : undefined);
    const standing = isPlainRecord(value) ? Object.entries(handles).filter(([key]) => !Object.hasOwn(value, key)) : [];
    return new KeptData({ value }, standing.length > 0 ? Object.fromEntries(standing) : undefined);
  }

  /** What is stored, if anything. */
  get json(): string | undefined {
    if (this.#plain?.value !== undefined) this.#json ??= stringifyTagged(this.#plain.value);
    return this.#json;
  }

  /** What a turn is given. */
  get value(): unknown {
    this.#plain ??= { value: parseTagged(this.#json as string) };
    this.#whole ??= { value: mergeData(this.#plain.value, this.#handles) };
    return this.#whole.value;
  }

  /** What a turn is given that brings data of its own. */
  mergedWith(given: unknown): unknown {
    return given === undefined || isPlainRecord(given) ? mergeData(this.value, given) : (given ?? undefined);
  }
}

/** Two plain objects merge by key, the newer winning. Any other data replaces what was kept. */
function mergeData(kept: unknown, given: unknown): unknown {
  if (given === undefined) return kept;
  return isPlainRecord(kept) && isPlainRecord(given) ? { ...kept, ...given } : given;
}
