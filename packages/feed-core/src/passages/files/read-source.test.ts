import { Readable } from "node:stream";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { passagesOf } from "../passages-of.js";
import { type ReadSourceOptions, readSource } from "./read-source.js";

const read = (content: string | Uint8Array, options?: ReadSourceOptions) =>
  readSource(Readable.from([Buffer.from(content)]), options);
const fieldsOf = async (content: string | Uint8Array) =>
  passagesOf([await read(content)]).map(({ fields: { section, source, ...fields } }) => fields);

/** A PDF whose pages have rows of cells, set 150 points apart. */
function pdfOf(pages: string[][][], trailer = "") {
  const objects = pages.flatMap((rows, page) => {
    const cells = rows.flatMap((row, y) =>
      row.map((text, x) => `BT /F 10 Tf ${50 + 150 * x} ${700 - 12 * y} Td (${text}) Tj ET`),
    );
    const stream = cells.join("\n");
    const font = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] ${font} /Contents ${4 + 2 * page} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ];
  });
  const kids = pages.map((_, page) => `${3 + 2 * page} 0 R`).join(" ");
  const all = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} >>`,
    ...objects,
  ];
  return `%PDF-1.4\n${all.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF`;
}

function wordOf(body: string) {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zipSync({
    "word/document.xml": strToU8(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`),
  });
}

describe("HTML", () => {
  it("is read without its scripts, addresses and footnote marks", async () => {
    const html = `<!DOCTYPE html><html><head><title>Fees &amp; rates</title></head><body><script>let fee = 99</script>
      <p>A <a href="/p/77">box</a> of 2 m<sup>2</sup> is $8<sup>1</sup> *net*.</p></body></html>`;
    expect(await read(html)).toEqual({ title: "Fees & rates", text: "A box of 2 m² is $8[^1] *net*." });
  });

  it("gives a spanning header to each of its columns", async () => {
    const html = `<html><table><caption>In thousands</caption>
      <tr><th rowspan="2">Region</th><th colspan="2">Sales</th></tr><tr><th>2025</th><th>2024</th></tr>
      <tr><td>North<br>East</td><td>$1,200<sup>2</sup></td><td>(90)</td></tr></table></html>`;
    expect((await fieldsOf(html)).at(-1)).toEqual({
      item: "North East",
      sales_2025: "$1,200",
      sales_2024: "-90",
      scale: "thousands",
    });
  });
});

describe("a PDF", () => {
  it("is read with its pages and its tables", async () => {
    const rows = [["In millions"], ["", "2025", "2024"], ["Net sales", "1,200", "1,100"], ["Tax", "(40)", "35"]];
    const warnings: string[] = [];
    const source = await read(pdfOf([[["We grew."]], [], rows]), {
      onWarning: ({ message }) => warnings.push(message),
    });
    expect(passagesOf([source]).at(-1)?.fields).toMatchObject({
      item: "Tax",
      in_2025: "-40",
      in_2024: "35",
      scale: "millions",
      source: "p. 3",
    });
    expect(warnings).toEqual([expect.stringContaining("were not read: 2.")]);
  });
});

it("reads a Word document's paragraphs and tables", async () => {
  const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const row = (...cells: string[]) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
  const body = `${paragraph("Rush adds $25.")}<w:tbl>${row("Product", "Repair")}${row("Tent", "$65")}</w:tbl>`;
  expect(await fieldsOf(wordOf(body))).toEqual([{ text: "Rush adds $25." }, { item: "Tent", repair: "$65" }]);
});

const KEY = `<${"ab".repeat(32)}>`;
it.each([
  ["scanned_pdf", () => pdfOf([[], []])],
  [
    "encrypted_file",
    () => pdfOf([[["Secret"]]], `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >> /ID [<00> <00>]`),
  ],
  ["file_too_large", () => pdfOf(Array(2001).fill([]))],
  ["file_too_large", () => `<html>${" ".repeat(9 * 2 ** 20)}`],
  ["unreadable_source", () => "%PDF-1.7 cut short"],
  ["unreadable_source", () => zipSync({ "xl/workbook.xml": strToU8("<x/>") })],
  ["unreadable_source", () => new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0x49, 0xff, 0xfe, 1, 0])],
  ["unreadable_source", () => " \n"],
])("gives the error %s", async (code, content) => {
  await expect(read(content())).rejects.toMatchObject({
    code,
    message: expect.stringMatching(/^Cannot read the input: /),
  });
});
