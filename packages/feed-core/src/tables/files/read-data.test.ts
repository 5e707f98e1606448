import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import iconv from "iconv-lite";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import type { FeedWarning } from "../../errors.js";
import { evidenceFromData } from "../evidence-from-data.js";
import type { ReadDataOptions } from "./options.js";
import { readData } from "./read-data.js";

const folder = mkdtempSync(join(tmpdir(), "feed-data-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const read = (content: string | Buffer, options?: ReadDataOptions, name = "data.csv") =>
  readData(save(name, content), options);

async function readWithWarnings(content: string) {
  const warnings: FeedWarning[] = [];
  const data = await read(content, { onWarning: (warning) => warnings.push(warning) });
  return { data, warnings: warnings.map(({ code, message }) => `${code} ${/rows? [\d, ]*\d/.exec(message)?.[0]}`) };
}

const LEDGER = [
  { date: "2026-02-01", payee: "Müller Wohnbau", category: "Rent", amount: -1205.1 },
  { date: "2026-02-14", payee: "Bäckerei Süß", category: "Café", amount: -60.1 },
  { date: "2026-02-28", payee: "Total", category: "Income", amount: 3000 },
  { date: "2026-03-01", payee: "Müller Wohnbau", category: "Rent", amount: -1205.1 },
  { date: "2026-03-14", payee: "Bäckerei Süß", category: "Café", amount: -40.2 },
];
type Row = (typeof LEDGER)[number];
const money = (amount: number, locale: string) => amount.toLocaleString(locale, { minimumFractionDigits: 2 });
const day = (date: string, pattern: string) => date.replace(/(\d+)-(\d+)-(\d+)/, pattern);
const table = (header: string, line: (row: Row) => string, end = "\n") => [header, ...LEDGER.map(line), ""].join(end);
const HEADER = "date,payee,category,amount";
const CLEAN = table(HEADER, (row) => Object.values(row).join());
const lead = (row: Row) => `${row.date},${row.payee},${row.category}`;

const SAVINGS: Record<string, string | Buffer> = {
  "clean.csv": CLEAN,
  "german.csv": iconv.encode(
    table(
      "Datum;Empfänger;Kategorie;Betrag",
      (row) => `${day(row.date, "$3.$2.$1")};${row.payee};${row.category};${money(row.amount, "de")}`,
      "\r\n",
    ),
    "windows-1252",
  ),
  "statement.csv": `Statement, spring\nAccount,12345678\n,,,\n${table(HEADER, (row) => `${lead(row)},"${row.amount < 0 ? "-" : ""}$${money(Math.abs(row.amount), "en")}"\n`)}Total,,,$489.50\n\nThank you for banking with us`,
  "unicode.txt": iconv.encode(CLEAN.replaceAll(",", "\t"), "utf-16"),
  "columns.csv": table(
    "date,payee,category,Debit,Credit,Balance",
    (row) => `${lead(row)},${row.amount < 0 ? `${-row.amount},` : `,${row.amount}`},100.00`,
  ),
  "brackets.CSV": `\ufeff${table(HEADER, (row) => `${lead(row)},${row.amount < 0 ? `(${-row.amount})` : row.amount}`, "\r")}`,
  "american.csv": table(
    HEADER,
    (row) => `${day(row.date, "$2/$3/$1")}, "${row.payee}", ${row.category}, ${row.amount},`,
  ),
  "french.csv": `sep=;\n${table("Date;Bénéficiaire;Catégorie;Montant", (row) => `${day(row.date, "$3/$2/$1")};${row.payee};${row.category};${money(row.amount, "fr")} €`)}`,
  "paged.csv": CLEAN.replace("2026-03-01", `Subtotal February,,,1734.8\n---,---,---,---\n${HEADER}\n2026-03-01`),
  "balances.csv": `${CLEAN.replace("\n", "\n2026-02-01,Opening balance,,100\n")}2026-03-14,Closing balance,,589.5\n`,
  "dated-total.csv": `${CLEAN}2026-03-31,Total,All,489.50\n`,
  "bare-total.csv": `${CLEAN},,,489.50\n`,
  "summary.csv": `Name:,Jane Doe,Branch:,North\n${CLEAN}\nSummary,,,\nRent,,,-2410.2\nCafé,,,-100.3\n`,
  "titled.csv": `Name,Jane Doe,Bank,North\n${CLEAN}`,
  "net.csv": `${CLEAN},Net,,489.50\n,Average,,97.90\n,Count,,5\n`,
  "counted-total.csv": `${CLEAN}5 Buchungen,,,489.50\n`,
  "bare-subtotals.csv": `${CLEAN.replace("2026-03-01", ",,,1734.8\n2026-03-01")},,,-1245.3\n,,,489.5\n`,
  "recap.csv": `${CLEAN}\n,,Rent,-2410.2\n,,Café,-100.3\n`,
  "soldes.csv": `${CLEAN.replace("\n", "\n2026-02-01,Solde initial,,100\n")}2026-03-14,SALDO FINAL,,589.5\n`,
  "resaved.csv": CLEAN.replace(/.+/g, '"$&"'),
  "resaved-in-part.csv": CLEAN.replace(/(.*),(-1205.1)/g, '"$1,""-1,205.10"""'),
  "padded.csv": table(
    HEADER,
    (row) => `${lead(row)},${row.amount < 0 ? "-" : "+"}${Math.abs(row.amount).toFixed(2).padStart(10, "0")}`,
  ),
  "gross.csv": CLEAN.replace("amount", "Gross"),
  "totalled.json": JSON.stringify([...LEDGER, { payee: "Total", amount: 489.5 }]),
  "split.json": JSON.stringify({ columns: HEADER.split(","), index: [0, 1, 2, 3, 4], data: LEDGER.map(Object.values) }),
  "by-column.json": JSON.stringify(
    Object.fromEntries(HEADER.split(",").map((key) => [key, { ...LEDGER.map((row) => row[key as keyof Row]) }])),
  ),
  "guarded.csv": CLEAN.replaceAll(",-", ",'-"),
  "markdown.txt": table(
    "|date|payee|category|amount|\n|---|---|---|---:|",
    (row) => `| ${Object.values(row).join(" | ")} |`,
  ),
  "fenced.json": `\`\`\`json\n${JSON.stringify(LEDGER)}\n\`\`\`\n`,
  "wrapped.json": JSON.stringify({ transactions: LEDGER }, null, 2),
  "lines.jsonl": LEDGER.map((row) => JSON.stringify(row)).join("\r\n"),
  "lines.json": LEDGER.map((row) => JSON.stringify(row)).join("\n"),
  "list.yaml": stringify(LEDGER),
  "documents.yml": LEDGER.map((row) => `---\n${stringify(row)}`).join(""),
};

/** The labels and totals of the breakdowns. */
const totalsOf = (data: unknown) =>
  evidenceFromData(data)
    .evidence.filter(({ fields }) => fields.share)
    .map(({ fields }) => Object.values(fields).slice(0, 2).join(" "));

describe("one ledger", () => {
  const expected = [
    "Rent 2410.20",
    "Café 100.30",
    "Income 3000.00",
    "2026-02 1265.20",
    "2026-03 1245.30",
    "2026-02 3000.00",
    "Müller Wohnbau 2410.20",
    "Bäckerei Süß 100.30",
  ];

  it.each(Object.entries(SAVINGS))("gives the same totals and names as %s", async (name, content) => {
    const data = await read(content, {}, name);
    expect(totalsOf(data)).toEqual(expected);
    expect(JSON.parse(JSON.stringify(data))).toEqual(data);
    expect(await readData(Readable.from([Buffer.from(content)]))).toEqual(data);
  });

  it("is a list of plain records", async () => {
    expect(await read(CLEAN)).toEqual(LEDGER);
  });
});

describe("tables", () => {
  it("names the flag for dates and numbers that have two readings", async () => {
    const dates = "date,amount\n03/04/2026,1\n04/05/2026,2";
    await expect(read(dates)).rejects.toMatchObject({
      code: "ambiguous_date",
      line: 2,
      message: expect.stringContaining("--locale"),
    });
    expect(await read(dates, { locale: "en-US" })).toMatchObject([{ date: "2026-03-04" }, { date: "2026-04-05" }]);
    const numbers = "item;amount\na;950\nb;1.205";
    await expect(read(numbers)).rejects.toMatchObject({ code: "ambiguous_number", line: 3 });
    expect(await read(numbers, { locale: "de-DE" })).toMatchObject([{ amount: 950 }, { amount: 1205 }]);
  });

  it("doubts a short year that may come first, and points in euros", async () => {
    const dates = "date,amount\n26-03-14,1\n26-03-15,2";
    await expect(read(dates)).rejects.toMatchObject({ code: "ambiguous_date" });
    expect(await read(dates, { locale: "sv-SE" })).toMatchObject([{ date: "2026-03-14" }, { date: "2026-03-15" }]);
    await expect(read("item,amount\na,1.205 €")).rejects.toMatchObject({ code: "ambiguous_number" });
  });

  it("lets the rest of the file settle them", async () => {
    expect(await read("a;b\n1.205;2,5")).toEqual([{ a: 1205, b: 2.5 }]);
    expect(await read("test,value\ngravity,1.025")).toEqual([{ test: "gravity", value: 1.025 }]);
    expect(await read("from,to\n03/04/2026,14/04/2026")).toEqual([{ from: "2026-04-03", to: "2026-04-14" }]);
  });

  it("reports unreadable cells and skipped or short rows by their row in the file", async () => {
    const { data, warnings } = await readWithWarnings("Title\n\nitem,amount\na,1\n\nb,#REF!\nc,3\nd\ne,4\nTotal,8");
    expect(data).toContainEqual({ item: "b", amount: "#REF!" });
    expect(warnings).toEqual(["rows_skipped rows 1, 10", "short_row row 8", "unreadable_cell row 6"]);
  });

  it("skips the subtotals of a pivot table", async () => {
    expect(
      await read("Category,Amount\nRent,5\nRent,6\nRent Total,11\nFood,7\nFood Total,7\nGrand Total,18"),
    ).toHaveLength(3);
  });

  it("reports amounts that are all in a spelling that it cannot read", async () => {
    expect((await readWithWarnings("item,amount\na,1.2k\nb,3k")).warnings).toEqual(["unreadable_cell rows 2, 3"]);
  });

  it("keeps records that only look like totals", async () => {
    expect(await read("test,value\nLDL,120\nHDL,50\nTotal cholesterol,190")).toHaveLength(3);
  });

  it("keeps a dated purchase, a result and an order that only look like a total or a comment", async () => {
    expect(await read("date,shop,amount\n2026-01-13,A,10\n2026-01-14,B,20\n2026-01-15,Total Wine,30")).toHaveLength(3);
    expect(await read("test,value\nLDL,120\nHDL,50\nVLDL,20\nTotal cholesterol,190")).toHaveLength(4);
    expect(await read("order,item,amount,note\n#1001,Mug,10\n#1002,Cap,30,gift")).toHaveLength(2);
  });

  it.each([
    ["Rent,1200\nFood,100\nTotal expenses,1300\nSalary,3000\nTotal income,3000", "rows 4, 6"],
    ["Rent,1200\nFood,100\nTotal (EUR),1300\nAverage,650", "rows 4, 5"],
    ["Rent,1200\nFood,100\nAll,1300", "row 4"],
    ["Hyra,1200\nMat,100\nSumma,1300", "row 4"],
  ])("skips the totals among %j", async (rows, skipped) => {
    expect((await readWithWarnings(`category,amount\n${rows}`)).warnings).toEqual([`rows_skipped ${skipped}`]);
  });

  it("warns of a last row that adds up under a label that it does not know", async () => {
    const { data, warnings } = await readWithWarnings("item,amount\na,1200\nb,100\nYhteensä,1300");
    expect(data).toHaveLength(3);
    expect(warnings).toEqual(["possible_total row 4"]);
  });

  it("warns of an unknown delimiter, and of dates in a spelling that it cannot read", async () => {
    expect((await readWithWarnings("item^amount\na^1")).warnings[0]).toMatch(/^one_column/);
    expect((await readWithWarnings("date,n\n3 Thout 2026,1\n14 Thout 2026,5")).warnings).toEqual([
      "unreadable_cell rows 2, 3",
    ]);
  });

  it("gives no sum of money three decimals unasked", async () => {
    expect(await read('item,amount\na,"1,205"\nb,40')).toMatchObject([{ amount: 1205 }, { amount: 40 }]);
    await expect(read("glosa,monto\na,450.000\nb,900")).rejects.toMatchObject({ code: "ambiguous_number" });
    expect(await read("fuel,price\na,3.459")).toMatchObject([{ price: 3.459 }]);
  });

  it("tells takings by card from card numbers", async () => {
    expect(await read("day,card\na,120.50\nb,80")).toMatchObject([{ card: 120.5 }, { card: 80 }]);
    expect(await read("day,card\na,4421\nb,8812")).toMatchObject([{ card: "4421" }, { card: "8812" }]);
  });

  it("gives the plain keys to the account's own amount", async () => {
    const data = await read("date,shop,Original amount,Amount (EUR)\n2026-01-13,A,-10.5,-8\n2026-01-14,B,-1000,-5");
    const blocks = evidenceFromData(data).evidence.map(({ fields }) => fields);
    expect(blocks[0]).toMatchObject({ total_spent: "13.00", currency: "EUR" });
    expect(JSON.stringify(blocks)).not.toContain("1010.5");
  });

  it("keeps codes as text and every digit of a number", async () => {
    expect(await read('zip,ref,n\n02134,="007",12345678901234567890.5\n10115,8,1')).toMatchObject([
      { zip: "02134", ref: "007", n: "12345678901234567890.5" },
      { n: 1 },
    ]);
    expect(await read('{"a":12345678901234567890,"b":"x:12345678901234567890","c":0.1}', {}, "a.json")).toEqual({
      a: "12345678901234567890",
      b: "x:12345678901234567890",
      c: 0.1,
    });
    expect(await read("a: 12345678901234567890\nzip: 02134\nb: .nan", {}, "a.yaml")).toEqual({
      a: "12345678901234567890",
      zip: "02134",
      b: ".nan",
    });
  });

  it("moves units beside their numbers", async () => {
    expect(await read("item,mass\na,2 kg\nb,300 g")).toEqual([
      { item: "a", mass: 2, "mass unit": "kg" },
      { item: "b", mass: 300, "mass unit": "g" },
    ]);
    expect(await read("item,mass\n,(kg)\na,2")).toEqual([{ item: "a", "mass (kg)": 2 }]);
  });

  it("takes any header", async () => {
    const data = await read(",__proto__,a,a,2025\n0,x,y,z,5\n1,x,y,z,6");
    expect(Object.keys((data as object[])[0]!).sort()).toEqual(["2025", "__proto__", "a", "a (column 4)", "column 1"]);
    expect(await read("amount\n12,50\n3,20")).toEqual([{ amount: 12.5 }, { amount: 3.2 }]);
  });
});

describe("bad input", () => {
  it.each([
    ["a.csv", "", "empty_data", undefined],
    ["a.csv", "date,amount\n", "empty_data", undefined],
    ["a.csv", "item,amount\na,1\nb,1,205.10", "invalid_data", 3],
    ["a.csv", 'item,amount\na,1\n"b,2\nc,3', "invalid_data", 3],
    ["a.csv", "item,amount,note\nb,1,205.10,\na,1,", "invalid_data", 2],
    ["a.csv", "Source,Amount\nSalary,3000\nBonus,200\n\nCategory,Amount\nRent,1200", "several_tables", 5],
    ["a.csv", "PK\x03\x04", "unsupported_data", undefined],
    ["a.csv", "<html><table>", "unsupported_data", undefined],
    ["a.json", '[\n{"a": 1},\n{"secret": NaN},\n{"b": 2}]', "invalid_data", 3],
    ["a.json", '{\n"a": 1,\n}', "invalid_data", 3],
    ["a.jsonl", '{"a":1}\n\n{"secret":', "invalid_data", 3],
    ["a.yaml", "a: 1\nb: [secret\nc: 2", "invalid_data", 3],
    ["a.yaml", "a: 1\na: 2", "invalid_data", undefined],
    ["a.yaml", "a: &x\n  b: *x", "circular_data", undefined],
  ])("refuses %s holding %j", async (name, content, code, line) => {
    await expect(read(content, {}, name)).rejects.toMatchObject({
      code,
      line,
      message: expect.not.stringMatching(/secret|\n/),
    });
  });

  it("names a file that is missing or a folder", async () => {
    await expect(readData(join(folder, "gone.csv"))).rejects.toThrow(/gone\.csv: there is no such file/);
    await expect(readData(folder)).rejects.toThrow(/it is a folder/);
  });

  it("refuses a file past the limits", async () => {
    const huge = save("huge.csv", "");
    truncateSync(huge, 256 * 2 ** 20 + 1);
    await expect(readData(huge)).rejects.toMatchObject({ code: "file_too_large" });
    await expect(read(`a,b\n${"1,2\n".repeat(1_002_000)}`)).rejects.toMatchObject({ code: "too_many_rows" });
  });

  it("refuses JSON past the limits without parsing it", async () => {
    // Neither text ends, so parsing would give another error.
    await expect(read("[".repeat(3_000_000), {}, "a.json")).rejects.toMatchObject({ code: "data_too_deep" });
    const wrapped = `{"data":[${"{},".repeat(1_000_000)}{}`;
    await expect(read(wrapped, {}, "a.json")).rejects.toMatchObject({ code: "too_many_rows" });
  });

  it("refuses more cells than the heap has room for", async () => {
    const v8 = process.getBuiltinModule("node:v8");
    const heap = vi.spyOn(v8, "getHeapStatistics").mockReturnValue({ ...v8.getHeapStatistics(), heap_size_limit: 600 });
    onTestFinished(() => heap.mockRestore());
    expect(await read("a,b\n1,2\n3,4")).toHaveLength(2);
    await expect(read("a,b\n1,2\n3,4\n5,6")).rejects.toMatchObject({
      code: "data_too_large",
      message: expect.stringContaining("--max-old-space-size"),
    });
  });

  it("counts nothing inside a JSON string towards the limits", async () => {
    const data = ["\\", `"${"[,".repeat(1_100_000)}`];
    expect(await read(JSON.stringify(data), {}, "a.json")).toEqual(data);
  });

  it("reads YAML 64 levels deep, and refuses deeper", async () => {
    const deepest = `${"[".repeat(64)}1${"]".repeat(64)}`;
    expect(await read(deepest, {}, "a.yaml")).toEqual(JSON.parse(deepest));
    for (const text of [`[${deepest}]`, "[".repeat(100_000), "- ".repeat(100_000)])
      await expect(read(text, {}, "a.yaml")).rejects.toMatchObject({ code: "data_too_deep" });
  });

  it("names a no-break space that spoils YAML", async () => {
    await expect(read("a:\u00a01\nb: 2", {}, "a.yaml")).rejects.toThrow(/line 1: .*no-break spaces/);
  });

  it("stops when told to", async () => {
    await expect(read(CLEAN, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  });
});
