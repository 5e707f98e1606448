import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, describe, expect, it } from "vitest";
import { boilerReport } from "../../../../test/support/feed-documents.js";
import { readFeed, writeFeed } from "./feed-files.js";

const folder = mkdtempSync(join(tmpdir(), "feed-files-"));
const doc = boilerReport({ summary: "Café “Süd” pays €40 — or £35." });
afterAll(() => rmSync(folder, { recursive: true }));

describe("readFeed and writeFeed", () => {
  it("choose the format by extension and leave no other file", async () => {
    for (const name of ["a.md", "a.HTML"]) await writeFeed(join(folder, name), doc);
    expect(readdirSync(folder).sort()).toEqual(["a.HTML", "a.md"]);
    expect(readFileSync(join(folder, "a.HTML"), "utf8")).toMatch(/^<!doctype/);
    expect(await readFeed(join(folder, "a.HTML"))).toEqual(doc);
    await expect(writeFeed(join(folder, "a.txt"), doc)).rejects.toMatchObject({ code: "unknown_format" });
  });

  it.each(["utf8", "utf16le", "utf16be", "windows-1252"])("read %s", async (encoding) => {
    writeFileSync(
      join(folder, "saved.md"),
      iconv.encode(doc.render("md").replaceAll("\n", "\r\n"), encoding, { addBOM: true }),
    );
    expect(await readFeed(join(folder, "saved.md"))).toEqual(doc);
  });

  it("name the file that is missing, malformed or too large", async () => {
    const path = join(folder, "bad.md");
    await expect(readFeed(path)).rejects.toThrow(`Cannot read ${path}: there is no such file`);
    writeFileSync(path, "notes");
    await expect(readFeed(path)).rejects.toMatchObject({
      code: "no_header",
      line: 1,
      message: expect.stringContaining(path),
    });
    truncateSync(path, 33 * 2 ** 20);
    await expect(readFeed(path)).rejects.toMatchObject({ code: "file_too_large" });
  });
});
