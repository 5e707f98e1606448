/** Far deeper than data may be, so only a cycle gets there. */
const MAX_DEPTH = 100;

const PLAIN_PROTOTYPES: readonly unknown[] = [Object.prototype, Array.prototype, null];

/** Whether a value can never change. A frozen Date, Map or getter still can. */
export function isDeepFrozen(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "function";
  if (depth > MAX_DEPTH || !Object.isFrozen(value) || !PLAIN_PROTOTYPES.includes(Object.getPrototypeOf(value)))
    return false;
  return Object.keys(value).every((key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return !property?.get && isDeepFrozen(property?.value, depth + 1);
  });
}

/** Freezes data that was read from a file, and all that it holds. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
