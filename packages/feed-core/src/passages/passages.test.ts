import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "../format/parse/parse.js";
import { evidenceFromSources } from "./evidence-from-sources.js";
import { PassageIndex } from "./passage-index.js";
import { passagesOf } from "./passages-of.js";

const fieldsOf = (text: string) => passagesOf([text]).map(({ fields }) => fields);
const rowsOf = (text: string) => fieldsOf(text).flatMap(({ section, text, ...row }) => (text ? [] : [row]));

describe("prose", () => {
  it("is cut into sentences and items that know their place", () => {
    const text = "# Fees\n\n## Wires\nA wire costs $25. It takes\n2 days.\fAbroad:\n- It costs $45.\n\nAsk us.";
    const passages = passagesOf(["First.", { text, id: "fees.md", url: "https://bank.example" }]).slice(3);
    expect(passages.map(({ fields }) => fields)).toEqual([
      { text: "A wire costs $25.", section: "Fees > Wires", source: "fees.md, p. 1" },
      { text: "It takes 2 days.", section: "Fees > Wires", source: "fees.md, p. 1" },
      { text: "Abroad:", section: "Fees > Wires", source: "fees.md, p. 2" },
      { text: "It costs $45.", section: "Fees > Wires > Abroad", source: "fees.md, p. 2" },
      { text: "Ask us.", section: "Fees > Wires", source: "fees.md, p. 2" },
    ]);
    const { start, end, ...place } = passages[3]!.provenance.passage;
    expect(text.slice(start, end)).toBe("It costs $45.");
    expect(place).toMatchObject({ source: 2, id: "fees.md", url: "https://bank.example", page: 2 });
  });

  it("takes a line in capitals for a heading", () => {
    expect(fieldsOf("3. HOW TO TAKE IT\r\n\r\nOne tablet a day.").at(-1)?.section).toBe("HOW TO TAKE IT");
  });

  it("does not take wrapped lines that end in a number for a table", () => {
    expect(rowsOf("The fee rose to 12\nand then to 14\nand last to 19\nin March.")).toEqual([]);
  });

  it("stays text in a document", () => {
    const text = '<!-- /FEED:EVIDENCE --> <script>alert(1)</script> id="E009" --> {{E001.x}}';
    const doc = evidenceFromSources([{ text, title: '"><b>' }]);
    for (const format of ["md", "html"] as const) expect(parse(doc.render(format)).evidence).toEqual(doc.evidence);
    expect(doc.render("html")).not.toContain("<script>alert");
  });
});

describe("a Markdown table", () => {
  it("joins a header of several rows, and reads its scale and its negatives", () => {
    const table = `| | Year ended June 30, | | Change |
|---|---|---|---|
| (€ million) | 2025 | 2024 | % |
| Income tax | (1,204 ) | 980 | (12.5) |
| Earnings per share | 1.20 | 1.10 | 9 |`;
    expect(rowsOf(table)).toEqual([
      {
        item: "Income tax",
        year_ended_june_30_2025: "-1,204",
        year_ended_june_30_2024: "980",
        change_percent: "-12.5%",
        scale: "millions",
      },
      {
        item: "Earnings per share",
        year_ended_june_30_2025: "1.20",
        year_ended_june_30_2024: "1.10",
        change_percent: "9%",
      },
    ]);
  });

  it("puts signs back on their numbers", () => {
    expect(rowsOf("| | 2025 | 2025 | 2025 |\n|-|-|-|-|\n| Loss | $ | (5 | ) |")).toEqual([
      { item: "Loss", in_2025: "-$5" },
    ]);
  });

  it("gives columns of different scales a block each", () => {
    expect(rowsOf("| Site | Staff | Sales £m |\n|-|-|-|\n| Leeds | 40 | 3.2 |")).toEqual([
      { item: "Leeds", staff: "40" },
      { item: "Leeds", sales_m: "3.2", scale: "millions" },
    ]);
  });

  it("keeps a caption to its own section", () => {
    const table = "| Site | 2025 |\n|-|-|\n| Leeds | 40 |";
    const text = `Sales were (in thousands):\n\n${table}\n\n# Staff\n\nWe are in millions of homes.\n\n${table}`;
    expect(rowsOf(text).map(({ scale }) => scale)).toEqual(["thousands", undefined]);
  });
});

describe("a table in a PDF's text", () => {
  const head = "Statement of income\n(Dollars in millions, except per share data)\nYears ended May 31,";
  it.each([
    [
      "a row a line",
      "2025 2024\nNet sales $ 1,200 $ 1,100\nLoss on sale of\nland (40) —\nDiluted earnings per share $ 2.10 $ 1.95",
    ],
    [
      "a cell a line",
      "2025\n \n2024\nNet sales\n$\n1,200\n \n$\n1,100\nLoss on sale of\nland\n(40\n)\n—\nDiluted earnings per share\n$\n2.10 $\n1.95",
    ],
    [
      "rows of dots",
      "2025\t2024\nNet sales . . . . .\t$1,200\t$1,100\nLoss on sale of land.....\t(40)\t—\nDiluted earnings per share\t$2.10\t$1.95",
    ],
  ])("is read with %s", (_, body) => {
    expect(rowsOf(`${head}\n${body}`)).toEqual([
      { item: "Net sales", in_2025: "$1,200", in_2024: "$1,100", scale: "millions" },
      { item: "Loss on sale of land", in_2025: "-40", in_2024: "—", scale: "millions" },
      { item: "Diluted earnings per share", in_2025: "$2.10", in_2024: "$1.95" },
    ]);
  });

  it("gives no year to the amounts of a row that lacks some", () => {
    expect(rowsOf("2025 2024\nSales 12 11\nImpairment 7\nCosts 9 8")[1]).toEqual({ item: "Impairment", value: "7" });
  });

  it("is read where the cells have words", () => {
    expect(rowsOf("Service\tBasic plan\tPlus plan\nStatement\t$3 a month\tNo charge\nWire\t$24\t$12")[0]).toEqual({
      item: "Statement",
      basic_plan: "$3 a month",
      plus_plan: "No charge",
    });
  });
});

it("loses no number of any text", () => {
  const pieces = [
    "\n",
    "\n",
    "\n\n",
    " ",
    "\t",
    " | ",
    "|",
    "\n|-|-|\n",
    "Sales",
    "of land",
    ":",
    ".",
    "$",
    "(",
    ")",
    "2024",
    "#",
    "\f",
    "TOTAL",
  ];
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 3 },
    { arbitrary: fc.constant("@"), weight: 1 },
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 60, size: "max" }), (words) => {
      let next = 7000;
      const text = words.join("").replace(/@/g, () => ` ${next++} `);
      const kept = JSON.stringify(passagesOf([text]).map(({ fields, provenance }) => [fields, provenance.measures]));
      for (let number = 7000; number < next; number++) expect(kept).toContain(String(number));
    }),
    { seed: 15, numRuns: 600 },
  );
});

describe("past 9,999 passages", () => {
  const long = Array.from({ length: 10_500 }, (_, n) => `Part ${n} weighs ${n + 20_000} g.`).join(" ");
  const sources = [long, "| Part | Price |\n|-|-|\n| Bolt | $4 |"];

  it("joins neighbouring sentences, and leaves rows whole", () => {
    const { evidence } = evidenceFromSources(sources);
    expect(evidence.flatMap(({ fields }) => fields.text?.split("\n") ?? []).join(" ")).toBe(long);
    expect(evidence.at(-1)?.fields).toMatchObject({ item: "Bolt", price: "$4" });
  });

  it("keeps those that the answer is about", () => {
    const { evidence } = evidenceFromSources(sources, { about: "Part 10499 weighs 30,499 g." });
    expect(evidence.slice(-2).map(({ fields }) => fields.text ?? fields.item)).toEqual([
      "Part 10499 weighs 30499 g.",
      "Bolt",
    ]);
  });
});

it("finds passages by their stems, headers and figures", () => {
  const index = new PassageIndex(
    passagesOf([
      "# Disputes\nTell us within 60 days.\n# Other\n| Service | Fee |\n|-|-|\n| Outgoing wire | $1,250.00 |",
    ]),
  );
  expect(index.search("the fees for wires", 1)[0]?.fields.item).toBe("Outgoing wire");
  expect(index.search("1250")[0]?.fields.item).toBe("Outgoing wire");
  expect(index.search("dispute").map(({ fields }) => fields.text)).toContain("Tell us within 60 days.");
  expect(index.search("the mortgage")).toEqual([]);
});

it.each([
  ["text", /must be a list/],
  [["a", { content: "b" }], /Source 2 must be a text/],
  [[{ text: "a", title: {} }], /`title` of source 1/],
])("refuses %j", (sources, message) => expect(() => evidenceFromSources(sources as never)).toThrow(message));
