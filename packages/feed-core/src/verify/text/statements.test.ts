import { describe, expect, it } from "vitest";
import { readStatements } from "./statements.js";

const resolver = { resolve: (id: string) => id, isData: () => false };

function read(answer: string) {
  const { masked, sentences } = readStatements(answer, resolver, []);
  expect(masked).toHaveLength(answer.length);
  return sentences.map(({ start, end, marks }) =>
    [masked.slice(start, end).replace(/ ?\uE000+/g, ""), ...marks.flatMap(({ ids }) => ids)].join("@"),
  );
}

describe("readStatements", () => {
  it.each([
    ["Rent is $5. [E001] Food is $6.[E002] Done.", ["Rent is $5.@E001", "Food is $6.@E002", "Done."]],
    ["Rent is $5 [E001]. Dr. Lee paid approx. 3.", ["Rent is $5.@E001", "Dr. Lee paid approx. 3."]],
    ['It says "Stop. Now." Then go.', ['It says "Stop. Now."', "Then go."]],
    ["It is 5 sq. m in all. iPhones cost more.", ["It is 5 sq. m in all.", "iPhones cost more."]],
    ["**1. Rent** is $5\n(2) Food is the\nrest", ["**1. Rent** is $5", "Food is the\nrest"]],
    ["| Food. Drink | $5 |", ["| Food. Drink | $5 |"]],
  ])("cuts %j", (answer, statements) => expect(read(answer)).toEqual(statements));

  it.each([
    ["Food came to `$9.99` [E001], see `rows[E2]`.", ["Food came to `$9.99`, see `rows[E2]`.@E001"]],
    ["```\nFood $9.99 [E001]\n```", ["Food $9.99@E001"]],
    ['- ```json\n  {"total": 5}\n  ```', ['{"total": 5}']],
    ["~~~csv\nRent,900,100\n~~~", ["Rent|900|100"]],
    ['```python\nprint("$9.99", 5)\nFood $9.99\n```', ["Food $9.99"]],
    ["```js\nlet total = 5", ["let total = 5"]],
  ])("reads all of %j but source code", (answer, statements) => expect(read(answer)).toEqual(statements));
});
