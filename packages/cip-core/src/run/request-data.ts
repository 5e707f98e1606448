import { isDataHandle, splitHandles } from "../domain/data-handles.js";
import { omitPrivateFields } from "../domain/private-fields.js";

/** A request's data without its private fields and handles. It may be large, so only what is asked for is read. */
export class RequestData {
  readonly #given: unknown;
  readonly #privateFields: readonly string[] | undefined;
  #whole: { readonly value: unknown } | undefined;

  constructor(given: unknown, privateFields: readonly string[] | undefined) {
    this.#given = given;
    this.#privateFields = privateFields;
  }

  get whole(): unknown {
    this.#whole ??= { value: omitPrivateFields(splitHandles(this.#given).plain, this.#privateFields) };
    return this.#whole.value;
  }

  /** The value under a top-level key. */
  field(key: string): unknown {
    const value = fieldOf(this.#given, key);
    if (value === undefined || isDataHandle(value)) return undefined;
    return fieldOf(omitPrivateFields({ [key]: value }, this.#privateFields), key);
  }
}

function fieldOf(data: unknown, key: string): unknown {
  if (data instanceof Map) return data.get(key);
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data) && !isDataHandle(data);
  return isRecord && Object.hasOwn(data, key) ? (data as Record<string, unknown>)[key] : undefined;
}
