import { readFileSync } from "node:fs";
import { parse, validate, verify } from "@feed/core";
import { expect, it } from "vitest";

// These files stand for documents that users have stored. Add new ones; never regenerate these.
const fixture = (extension: string) => readFileSync(new URL(`fixtures/feed-0.2.${extension}`, import.meta.url), "utf8");

it.each(["md", "html"])("opens a stored .%s document whole, and repeats its verdict", (extension) => {
  const doc = parse(fixture(extension));
  expect(doc.toJSON()).toEqual(JSON.parse(fixture("json")));
  expect(validate(fixture(extension)).errors).toEqual([]);
  expect(verify(doc.answer!.text, doc)).toMatchObject({ passed: true, corroborated: ["E003"] });
});
