import { expect, it } from "vitest";
import { omitPrivateFields } from "./private-fields.js";

class Person {
  readonly #ssn = "1";
  toJSON() {
    return { ssn: this.#ssn, age: 3 };
  }
}

it.each<[string, string, unknown, unknown]>([
  ["any spelling", "account_number", { "Account Number": 1, accountNumber: 2, account: 3 }, { account: 3 }],
  ["any depth", "ssn", [{ a: [{ ssn: 1, b: 2 }] }], [{ a: [{ b: 2 }] }]],
  ["a Map", "ssn", new Map([["SSN", 1]]), new Map()],
  ["a Set", "ssn", new Set([{ ssn: 1 }]), new Set([{}])],
  ["what toJSON shows", "ssn", { who: new Person() }, { who: { age: 3 } }],
  ["a flattened column", "ssn", { "customer.ssn": 1 }, {}],
  [
    "its parent alone",
    "customer.name",
    { name: 1, customer: [{ name: 2, pet: { name: 3 } }], "customer.name": 4 },
    { name: 1, customer: [{ pet: { name: 3 } }] },
  ],
  [
    "a column that was flattened further up",
    "customer.name",
    { "order.customer.name": 1, "order.customer": { name: 2 }, "order.name": 3 },
    { "order.customer": {}, "order.name": 3 },
  ],
])("omits a private field under %s", (_name, field, data, expected) => {
  expect(omitPrivateFields(data, [field])).toEqual(expected);
});

it("changes nothing, and shares what has nothing to omit", () => {
  const data = Object.freeze({ ssn: 1, rows: [{ day: new Date(0) }] });
  expect((omitPrivateFields(data, ["ssn"]) as typeof data).rows).toBe(data.rows);
  expect(omitPrivateFields(data, ["other"])).toBe(data);
});

it("keeps a key named __proto__ as data", () => {
  const kept = omitPrivateFields(JSON.parse('{"__proto__":{"ssn":1,"a":2}}'), ["ssn"]);
  expect(JSON.stringify(kept)).toBe('{"__proto__":{"a":2}}');
});
