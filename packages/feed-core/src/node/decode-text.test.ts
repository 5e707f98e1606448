import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { decodeText } from "./decode-text.js";

const texts = [
  "",
  "It is £5 and the rest of it is in the bank.",
  "214 °C",
  "Datum;Name;Betrag\r\n14.03.2026;Crème;1.205,10 €",
  `${"a,b,12.5\n".repeat(50_000)}Kim’s Café`,
];

describe.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["windows-1252", false],
])("decodeText on %s (byte order mark: %s)", (encoding, addBOM) => {
  it.each(texts.map((text) => [text.slice(-20), text]))("reads a text that ends in %j", (_end, text) => {
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

it("reads another encoding where it is named", () => {
  expect(decodeText(iconv.encode("Привет", "windows-1251"), "windows-1251")).toBe("Привет");
});
