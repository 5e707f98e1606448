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

it.each([
  ["account_number", ["Account No", "Acct #", "ACCOUNT NO.", "A/C No", "accountno", "Beneficiary Account Number"]],
  ["ssn", ["Social Security Number", "Social Security No.", "Customer SSN", "S.S.N."]],
  ["Social Security Number", ["ssn"]],
  ["date_of_birth", ["DOB", "Birth date", "birthDate"]],
  ["iban", ["IBAN/BBAN", "Partner Iban", "IBAN (masked)"]],
  ["member_number", ["Member No.", "member #"]],
])("knows %s as people type it", (field, keys) => {
  expect(omitPrivateFields(Object.fromEntries(keys.map((key) => [key, 1])), [field])).toEqual({});
});

it("keeps names that only share a word with a private one", () => {
  const data = { account: 1, "Account name": 2, merchant_name: 3, "Number of accounts": 4, password_resets: 5 };
  expect(omitPrivateFields(data, ["account_number", "name", "password"])).toBe(data);
});

const HEADER = ["Date", "Account No", "Amount"];
const ROW = ["2026-03-01", "55501234", -12.5];

it.each<[string, unknown]>([
  ["a list of lists", [HEADER, ROW]],
  ["rows of text alone", [HEADER, ["today", "55501234", "-12.5"]]],
  ["ragged rows", [HEADER, ROW, ROW.slice(0, 2), null]],
  ["rows below a title", [["Statement"], ["Account No", "55501234"], [], HEADER, ROW]],
  ["columns and rows", { columns: HEADER, rows: [ROW] }],
  ["a driver's fields", [{ fields: HEADER.map((name) => ({ name })), rows: [ROW] }]],
  ["a sheet's values", { range: "A1:C2", values: [HEADER, ROW] }],
  ["a sheet by column", { values: HEADER.map((name, at) => [name, ROW[at], ROW[at]]) }],
  ["pairs", HEADER.map((name, at) => [name, ROW[at]])],
  ["two columns", [HEADER.slice(1), ROW.slice(1)]],
])("omits a private column from %s", (_name, data) => {
  const kept = JSON.stringify(omitPrivateFields(data, ["account_number"]));
  expect(kept).not.toContain("55501234");
  expect(kept).toContain("-12.5");
});

it("keeps a row whose first cell only reads like a private name", () => {
  const tickets = [
    ["topic", "status", "hours"],
    ["Password", "open", 2],
  ];
  expect(omitPrivateFields(tickets, ["password"])).toBe(tickets);
});

it.each<[string, unknown]>([
  ["name and value", [{ name: "Account No", value: "55501234", editable: true }]],
  ["a key after its value", { Value: "55501234", Key: "account_number" }],
  ["a label and several values", { fieldLabel: "Acct #", rawValue: 55501234, displayValue: "55501234" }],
  ["a name within an object", { type: { coding: [{ display: "Account number" }] }, value: "55501234" }],
  ["any two keys", [{ what: "Account No", is: "55501234" }]],
  ["parallel lists", { names: ["Branch", "Account No"], values: ["North", "55501234"] }],
  [
    "a header",
    [
      ["Field", "Value"],
      ["Account No", 55501234],
      ["Limit", 500],
    ],
  ],
  [
    "no header",
    [
      ["Account No", "GB55501234"],
      ["Limit", 500],
    ],
  ],
  ["named columns", { columns: ["row", "field", "value"], rows: [[1, "Account No", "55501234"]] }],
])("omits the value of a private name in a pair with %s", (_name, data) => {
  expect(JSON.stringify(omitPrivateFields(data, ["account_number"]))).not.toContain("55501234");
});

it("keeps the other pairs, and what was paid for a thing with a private name", () => {
  const data = [
    { name: "Branch", value: "North" },
    { name: "Phone", amount: 30 },
  ];
  expect(omitPrivateFields(data, ["phone"])).toBe(data);
});
