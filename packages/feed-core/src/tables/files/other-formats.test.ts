import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { evidenceFromData } from "../evidence-from-data.js";
import type { ReadDataOptions } from "./options.js";
import { readData } from "./read-data.js";

const read = (content: string | Uint8Array, options?: ReadDataOptions) =>
  readData(Readable.from([Buffer.from(content)]), options);

const cellXml = (cell: string | number, place: string) =>
  typeof cell === "number"
    ? `<c r="${place}"><v>${cell}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
const rowsXml = (rows: (string | number)[][]) =>
  rows
    .map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((cell, column) => cellXml(cell, `${"ABCD"[column]}${at + 1}`)).join("")}</row>`,
    )
    .join("");

function workbook(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/s${at}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

describe("a workbook", () => {
  const march = rowsXml([["Statement"], ["item", "amount"], ["a", 0.1 + 0.2], ["b", 1.205], ["Total", 1.505]]);
  const records = [
    { item: "a", amount: 0.3 },
    { item: "b", amount: 1.205 },
  ];

  it("gives the records of its one sheet, or of each", async () => {
    expect(await read(workbook({ March: march, Empty: "" }))).toEqual(records);
    expect(await read(workbook({ March: march, April: march }))).toEqual({ March: records, April: records });
  });

  it("is refused for the size that it states, or for a cell far out", async () => {
    const bytes = Buffer.from(workbook({ Noise: randomBytes(200_000).toString("hex") }));
    bytes.writeUInt32LE(2 ** 27 + 1, bytes.lastIndexOf("PK\x01\x02", -1, "latin1") + 24);
    await expect(read(bytes)).rejects.toMatchObject({ code: "file_too_large" });
    await expect(read(workbook({ Far: `<row r="900000">${cellXml(1, "XFD900000")}</row>` }))).rejects.toMatchObject({
      code: "data_too_large",
    });
  });

  it("is told from other archives and from the old format", async () => {
    await expect(read(zipSync({ "a.txt": strToU8("a") }))).rejects.toThrow(/no \.xlsx workbook/);
    await expect(read(Buffer.from("d0cf11e0a1b11ae1", "hex"))).rejects.toThrow(/old \.xls/);
  });
});

describe("OFX", () => {
  const entry = (day: number, amount: string, name: string) =>
    `<STMTTRN>\n<TRNTYPE>OTHER\n<DTPOSTED>202603${day}120000[-5:EST]\n<TRNAMT>${amount}\n<NAME>${name}\n<MEMO>\n</STMTTRN>\n`;
  const statement = (number: string, entries: string) =>
    `<STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>${number}<ACCTTYPE>CHECKING</BANKACCTFROM><BANKTRANLIST>${entries}</BANKTRANLIST><LEDGERBAL><BALAMT>10.00<DTASOF>20260331</LEDGERBAL></STMTRS>`;
  const first = statement(
    "55501234",
    entry(14, "-64,10", "M&amp;M") + entry(15, "+000900.00", "ACME") + entry(16, "-200", "X"),
  );
  const text = `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><INTU.BID>1<BANKMSGSRSV1>${first}${statement("77709876", entry(17, "200", "Y"))}</BANKMSGSRSV1></OFX>`;

  it("gives the transactions and balances of every account, without their numbers", async () => {
    const data = await read(text);
    expect(data).toMatchObject({
      transactions: [{ date: "2026-03-14", name: "M&M", amount: -64.1, currency: "EUR" }, {}, {}, {}],
      balances: [{ balance: 10 }, {}],
    });
    expect(JSON.stringify(data)).not.toContain("55501234");
    expect(evidenceFromData(data).evidence[0]?.fields).toMatchObject({ total_spent: "64.10", net: "835.90" });
  });

  it("is refused when it is cut short", async () => {
    await expect(read(text.slice(0, -80))).rejects.toMatchObject({ code: "invalid_data" });
  });
});

describe("text", () => {
  it("takes a quote in a TSV cell as text, unless it holds a line break", async () => {
    const items = async (...cells: string[]) =>
      ((await read(`item\tn\n${cells.map((cell) => `${cell}\t1\n`).join("")}`)) as { item: string }[]).map(
        ({ item }) => item,
      );
    expect(await items('"Odd Al', 'pipe 6"', '"Big" lamp', '"a ""b"""')).toEqual([
      '"Odd Al',
      'pipe 6"',
      '"Big" lamp',
      'a "b"',
    ]);
    expect(await items('"two\nlines"', "one")).toEqual(["two\nlines", "one"]);
  });

  it("joins the cells that run past the header, and refuses an unquoted decimal comma", async () => {
    expect(await read("date;amount;text\n2026-03-14;-1,50;a;b;c\n2026-03-15;2,00;d;e")).toMatchObject([
      { text: "a; b; c" },
      { text: "d; e" },
    ]);
    await expect(read("date,amount,text\n2026-03-14,-1,50,a\n2026-03-15,2,00,b")).rejects.toMatchObject({
      code: "invalid_data",
    });
  });

  it("says which encoding it took", async () => {
    const messages: string[] = [];
    const bytes = iconv.encode("Дата;Описание;Сумма\n2026-03-14;Продукты и хозяйственные товары;-1,50", "cp1251");
    expect(await read(bytes, { onWarning: ({ message }) => messages.push(message) })).toMatchObject([{ Сумма: -1.5 }]);
    expect(messages).toEqual([expect.stringMatching(/1251.*--encoding/)]);
  });

  it.each([
    "Dear customer,\n\nYour fee is $12 a month, unless you hold $1,500.\nCall us, or write, if that is not clear to you.",
    "# Terms\n\nThe monthly fee is $12. It is waived with deposits of $500, or more.\n\n- Wires cost $25 each, at any branch",
    "One long line of prose, with a comma or two, and nothing else at all.",
  ])("refuses prose: %j", async (text) => {
    await expect(read(text)).rejects.toThrow(/is prose, not data/);
  });

  it("reads a table of long texts", async () => {
    expect(
      await read("id, comment\n1, The parcel came two days late and was wet\n2, All was well with it as far as I know"),
    ).toHaveLength(2);
  });
});

it.each(["<MEMO>\n", "<!-- a <b> -->", " < 5", "<MEMO><![CDATA[a]b]]></MEMO>"])(
  "reads an OFX entry with %j",
  async (odd) => {
    const entries = `<STMTTRN><TRNAMT>-10.50<NAME>A${odd}</STMTTRN><STMTTRN><TRNAMT>20<MEMO>x</MEMO></STMTTRN>`;
    const text = `<OFX><STMTRS><BANKTRANLIST>${entries}</BANKTRANLIST></STMTRS></OFX>`;
    expect(await readData(Readable.from([Buffer.from(text)]))).toMatchObject([{ amount: -10.5 }, { amount: 20 }]);
  },
);
