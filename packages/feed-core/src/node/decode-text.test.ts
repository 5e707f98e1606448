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
  it.each(texts.map((text) => [text.slice(-20), text]))("reads a text that ends in %j", async (_end, text) => {
    expect(await decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

it("reads another encoding where it is named", async () => {
  expect(await decodeText(iconv.encode("Привет", "windows-1251"), { encoding: "windows-1251" })).toBe("Привет");
});

it("tells of a code page that it detected", async () => {
  const text = "Дата;Описание;Сумма\n14.03.2026;Оплата в магазине продуктов;1205,10";
  const names: string[] = [];
  expect(await decodeText(iconv.encode(text, "cp1251"), { onEncoding: (name) => names.push(name) })).toBe(text);
  expect(names).toEqual([expect.stringContaining("1251")]);
});
