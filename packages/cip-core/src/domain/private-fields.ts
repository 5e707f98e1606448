import { CipError } from "../errors.js";
import { foldName } from "../scaffold/spelling.js";

export const MAX_DATA_DEPTH = 64;
const REMEMBERED_KEYS = 10_000;

/**
 * The data without the given keys, at any depth, through arrays, Maps, Sets and class instances. Keys match
 * whatever their case and separators, and "customer.name" matches only below "customer".
 * The data is never changed, and any part with nothing to omit is shared.
 */
export function omitPrivateFields(data: unknown, fields: readonly string[] = []): unknown {
  return fields.length === 0 ? data : new Omitter(fields).visit(data, "");
}

/** The error for a value that lies too deep below `ancestors`, which a cycle always comes to. */
export function tooDeep(ancestors: readonly unknown[]): CipError {
  return new Set(ancestors).size < ancestors.length
    ? new CipError("invalid_data", "The data is circular: an object contains itself. Remove the cycle.")
    : new CipError("invalid_data", `The data is nested more than ${MAX_DATA_DEPTH} deep. Flatten it.`);
}

class Omitter {
  readonly #fields: ReadonlySet<string>;
  /** For a dotted field, its last key with the keys that it may lie under. */
  readonly #parents = new Map<string, Set<string>>();
  /** Rows repeat their keys, so each is folded once. A set names the parents under which a key is private. */
  readonly #verdicts = new Map<string, boolean | ReadonlySet<string>>();
  readonly #ancestors: object[] = [];

  constructor(fields: readonly string[]) {
    this.#fields = new Set(fields.map(foldName));
    for (const field of fields) {
      const [key, parent] = field.split(".").reverse().map(foldName);
      if (key && parent) this.#parents.set(key, (this.#parents.get(key) ?? new Set<string>()).add(parent));
    }
  }

  /** `under` is the nearest key above the value. */
  visit(value: unknown, under: string): unknown {
    if (typeof value !== "object" || value === null || value instanceof Date || ArrayBuffer.isView(value)) return value;
    if (this.#ancestors.push(value) > MAX_DATA_DEPTH) throw tooDeep(this.#ancestors);
    const result = this.#container(value, under);
    this.#ancestors.pop();
    return result;
  }

  #container(value: object, under: string): unknown {
    if (Array.isArray(value)) return this.#array(value, under);
    if (value instanceof Map) return this.#map(value, under);
    if (value instanceof Set) {
      const items = [...value];
      const kept = this.#array(items, under);
      return kept === items ? value : new Set(kept);
    }
    if (!("toJSON" in value) || typeof value.toJSON !== "function")
      return this.#object(value as Record<string, unknown>, under);
    // What is serialised is the result of toJSON, which may show fields that the instance hides.
    const shown: unknown = value.toJSON();
    if (shown === value) return this.#object(value as Record<string, unknown>, under);
    const kept = this.visit(shown, under);
    return kept === shown && !Object.keys(value).some((key) => this.#isPrivate(key, under)) ? value : kept;
  }

  #array(items: readonly unknown[], under: string): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let at = 0; at < items.length; at++) {
      const item = this.visit(items[at], under);
      if (Object.is(item, items[at])) continue;
      copy ??= items.slice();
      copy[at] = item;
    }
    return copy ?? items;
  }

  #map(map: ReadonlyMap<unknown, unknown>, under: string): ReadonlyMap<unknown, unknown> {
    const entries = [...map].filter(([key]) => !this.#isPrivate(String(key), under));
    const kept = entries.map(([key, value]) => [this.visit(key, under), this.visit(value, String(key))] as const);
    const isSame =
      kept.length === map.size && kept.every(([key, value]) => map.has(key) && Object.is(map.get(key), value));
    return isSame ? map : new Map(kept);
  }

  #object(record: Readonly<Record<string, unknown>>, under: string): object {
    const copy: Record<string, unknown> = {};
    let changed = false;
    for (const key of Object.keys(record)) {
      const original = record[key];
      if (this.#isPrivate(key, under) || (key === "toJSON" && typeof original === "function")) {
        changed = true;
        continue;
      }
      const value = this.visit(original, key);
      changed ||= !Object.is(value, original);
      if (key !== "__proto__") copy[key] = value;
      else Object.defineProperty(copy, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return changed ? copy : record;
  }

  #isPrivate(key: string, under: string): boolean {
    let verdict = this.#verdicts.get(key);
    if (verdict === undefined) {
      verdict = this.#judge(key);
      if (this.#verdicts.size < REMEMBERED_KEYS) this.#verdicts.set(key, verdict);
    }
    if (typeof verdict === "boolean") return verdict;
    return verdict.has(foldName(under)) || verdict.has(foldName(under.slice(under.lastIndexOf(".") + 1)));
  }

  /** A flattened column, "order.customer.ssn", is as private as the nested keys that it stands for. */
  #judge(key: string): boolean | ReadonlySet<string> {
    const whole = foldName(key);
    const steps = key.split(".").map(foldName);
    const isPrivate = (step: string, at: number): boolean =>
      this.#fields.has(step) || (this.#parents.get(step)?.has(steps[at - 1] ?? "") ?? false);
    if (this.#fields.has(whole) || steps.some(isPrivate)) return true;
    const parents = [whole, steps[0] ?? ""].flatMap((name) => [...(this.#parents.get(name) ?? [])]);
    return parents.length > 0 && new Set(parents);
  }
}
