import fc from "fast-check";
import { expect, it } from "vitest";
import { parseTagged, stringifyTagged } from "./tagged-json.js";

it("gives back any data", () => {
  const key = fc.constantFrom("$type", "value", "toJSON", "a", "b");
  const values = [fc.string(), fc.constantFrom("bigint", null, undefined, 1.5, Infinity, Number.NaN), fc.integer()];
  const data = fc.anything({ key, values, withBigInt: true, withDate: true, withMap: true, withSet: true });
  const roundTrip = (value: unknown) => void expect(parseTagged(stringifyTagged(value))).toEqual(value);
  fc.assert(fc.property(data, roundTrip), { seed: 1, numRuns: 300 });
});

it("treats __proto__ and constructor as ordinary keys", () => {
  const text = '{"__proto__":{"n":{"$type":"bigint","value":"1"}},"constructor":2}';
  expect(stringifyTagged(parseTagged(text))).toBe(text);
});

it("refuses data that contains itself", () => {
  const loop: unknown[] = [];
  loop.push(loop, loop);
  expect(() => stringifyTagged(loop)).toThrow(expect.objectContaining({ code: "invalid_data" }));
});
