import { FeedDocument, verify } from "@feed/core";
import { describe, expect, it } from "vitest";
import { removeStatements } from "./remove-statements.js";

/** Removes each statement that holds the word WRONG. */
function remove(block: string) {
  const { statements } = verify(block, new FeedDocument({ title: "Any", grounding: "open" }));
  return removeStatements(block, statements, new Set(statements.filter(({ text }) => text.includes("WRONG"))));
}

describe("removeStatements", () => {
  it.each([
    ["the first sentence", "This is WRONG. This stays.", "This stays."],
    ["a middle sentence", "One stays. This is WRONG. Two stays.", "One stays. Two stays."],
    ["a wrapped sentence", "One stays. This is\nWRONG as well. Two stays.", "One stays.\nTwo stays."],
    ["half of a bold passage", "**One stays. This is WRONG.**", "One stays."],
    ["everything", "This is WRONG.", ""],
    ["a bullet", "Costs:\n- Rent\n- WRONG\n- Food", "Costs:\n- Rent\n- Food"],
    ["a numbered item", "1. Rent\n2. WRONG\n3. Food", "1. Rent\n2. Food"],
    ["the first item of a list that starts at 4", "4) WRONG\n5) Rent\n6) Food", "4) Rent\n5) Food"],
    ["an item of a loose list", "1. Rent\n\n2. WRONG\n\n3. Food", "1. Rent\n\n2. Food"],
    [
      "a nested item",
      "1. Home\n   1. WRONG\n   2. Rent\n2. Food\n   1. Cafes",
      "1. Home\n   1. Rent\n2. Food\n   1. Cafes",
    ],
    ["an item, with the items under it", "- Home\n- WRONG\n  - Cafes\n- Travel", "- Home\n- Travel"],
    ["one sentence of an item", "1. This is WRONG. Rent stays.\n2. Food", "1. Rent stays.\n2. Food"],
    ["an item's first line", "1. This is WRONG.\n   Rent stays.\n2. Food", "1. Rent stays.\n2. Food"],
    ["every item, with the lead-in", "Costs:\n\n- WRONG\n- WRONG too", ""],
    ["the lead-in but not the sentence before it", "Rent is stable. The rest:\n- WRONG", "Rent is stable."],
    ["an item that only led into others", "- Home:\n  - WRONG\n- Food", "- Food"],
    ["one of two lead-ins", "Home:\n- WRONG\n\nFood:\n- Cafes", "Food:\n- Cafes"],
    ["a heading with nothing left under it", "## Costs\n\nThey are:\n\n- WRONG", ""],
    ["a bold line that served as a heading", "**Costs**\n- WRONG", ""],
    [
      "a paragraph under a heading that keeps a list",
      "## Costs\nThis is WRONG.\nThey are:\n- Rent",
      "## Costs\nThey are:\n- Rent",
    ],
    ["a row", "| a | b |\n|---|--:|\n| WRONG | x |\n| Rent | y |", "| a | b |\n|---|--:|\n| Rent | y |"],
    ["every row, with the header and lead-in", "Costs:\n\n| a | b |\n|---|---|\n| WRONG | x |", ""],
    ["a header, with its table", "| WRONG | b |\n|---|---|\n| Rent | y |", ""],
    ["an item in a quotation", "> 1. WRONG\n> 2. Rent", "> 1. Rent"],
    ["an item between CRLFs", "1. Rent\r\n2. WRONG\r\n3. Food", "1. Rent\r\n2. Food"],
  ])("removes %s", (_what, block, left) => {
    expect(remove(block).text).toBe(left);
  });

  it("names what went with a removed statement", () => {
    expect(remove("- WRONG\n  - Cafes\n- Travel").alsoGone.map(({ text }) => text)).toEqual(["Cafes"]);
  });
});
