import { describe, expect, it, vi } from "vitest";
import { describeColumns, evidenceFromData, type FeedWarning, parse, prepareData, prepareDataAsync } from "../index.js";
import { cellText } from "./cell-text.js";
import { overviewOf } from "./overview.js";

const HEADER = ["date", "Account No", "description", "category", "amount", "status"];
const ROWS = [
  ["2026-05-01", "55501234", "Payroll", "Income", 3000, "posted"],
  ["2026-05-02", "55501234", "To savings", "", -500, "posted"],
  ["2026-05-04", "77709876", "From checking", "", 500, "posted"],
  ["2026-05-06", "55501234", "Grocer, card 4111111111111111", "Groceries", -120.4, "posted"],
  ["2026-06-07", "55501234", "Hotel", "Travel", -300, "declined"],
  ["2026-06-08", "55501234", "Kiosk", "Groceries", -4.5, "pending"],
  ["2026-06-09", "55501234", "Cinema", "Fun", -31, "posted"],
];
const RECORDS = ROWS.map((row) => Object.fromEntries(HEADER.map((name, at) => [name, row[at]])));
const privateFields = ["account_number"];
const maskText = (text: string) => text.replace(/\d{16}/, "[card]");

describe("a ledger", () => {
  it("has spent, received and the flow of each row", () => {
    const { ledger } = prepareData(RECORDS).tables[0]!;
    const cells = [ledger!.flow, ledger!.spent].map((column) => ROWS.map((_, row) => cellText(column, row)).join());
    expect(cells).toEqual(["in,transfer,transfer,out,failed,pending,out", ",,,120.40,,,31.00"]);
  });

  it("says in each block what its total leaves out", () => {
    const blocks = evidenceFromData(RECORDS).evidence.map(({ fields }) => fields);
    expect(blocks[0]).toMatchObject({
      total_spent: "151.40",
      left_out:
        "1 transfer between own accounts (500.00), 1 failed or reversed payment (300.00), 1 pending payment (4.50)",
    });
    expect(blocks[1]).toMatchObject({ category: "Groceries", left_out: "1 pending payment (4.50)" });
    expect(blocks.find(({ month }) => month === "2026-05")?.left_out).toBe("1 transfer between own accounts (500.00)");
  });

  it("finds transfers between the lists of nested accounts", () => {
    const accounts = ["55501234", "77709876"].map((number, at) => ({
      name: `Account ${at}`,
      transactions: RECORDS.filter((row) => row["Account No"] === number).map(({ "Account No": _, ...row }) => row),
    }));
    expect(evidenceFromData({ accounts }).evidence.find(({ fields }) => fields.total_spent)?.fields.total_spent).toBe(
      "151.40",
    );
  });

  it("records what each block is, through Markdown and back", () => {
    const { evidence } = parse(evidenceFromData({ transactions: RECORDS }).render("md"));
    expect(evidence[1]?.provenance).toMatchObject({
      kind: "group",
      table: "transactions",
      subject: { category: ["Groceries"] },
      period: { from: "2026-05-01", to: "2026-06-09" },
      measures: { total_spent: { op: "total", of: "spent" } },
      rank: { by: "total_spent", position: 1, of: 2 },
      complete: true,
    });
    expect(evidence.find(({ fields }) => fields.month)?.provenance?.period).toEqual({
      from: "2026-05-01",
      to: "2026-05-31",
    });
    expect(evidence.at(-1)?.provenance).toMatchObject({
      kind: "record",
      subject: { description: ["Cinema"] },
      complete: true,
    });
  });
});

it("leaves declined payments out of a list that goes one way, and open orders in", () => {
  const list = (key: string) =>
    ["paid", "pending", "declined"].map((status, at) => ({ [key]: `n${at}`, status, amount: 10 }));
  const total = (data: unknown) => evidenceFromData(data).evidence[0]?.fields.total_amount;
  expect([total(list("payment")), total(list("order"))]).toEqual(["10.00", "20.00"]);
});

it("describes a status as it was applied", () => {
  const orders = ["paid", "cancelled", "declined"].map((status, order) => ({ order, status, amount: 10 }));
  const columns = describeColumns(prepareData(orders));
  expect(evidenceFromData(orders, { columns }).evidence[0]?.fields.total_amount).toBe("20.00");
});

it("gives no direction to the cost of a call, and counts no list of pending payments", () => {
  const calls = ["outgoing", "incoming"].map((direction) => ({ direction, cost: 0.25 }));
  expect(evidenceFromData(calls).evidence[0]?.fields.total_cost).toBe("0.50");
  const [head] = evidenceFromData({ pending: [{ amount: -1.5 }, { amount: -2 }] }).evidence;
  expect(head?.fields).toMatchObject({ total_spent: "0.00", left_out: "2 pending payments (3.50)" });
});

it("dates a bill by its month, and leads with revenue before one of several costs", () => {
  const rows = [1, 2].map((month) => ({
    month: `2026-0${month}`,
    due_date: `2026-0${month + 1}-21`,
    cleaning_cost: 5,
    revenue: 90,
  }));
  const { date, measures } = prepareData(rows).tables[0]!;
  expect([date?.field, measures[0]?.field]).toEqual(["month", "revenue"]);
});

it("notes that the data ends early in its last month", () => {
  const notes = evidenceFromData(RECORDS).evidence.flatMap(({ fields, note }) => (fields.change ? note : []));
  expect(notes).toEqual([expect.stringContaining("the data ends before this one does")]);
});

describe("private fields", () => {
  const shapes: [string, unknown][] = [
    ["records", RECORDS],
    ["a list of lists", [HEADER, ...ROWS]],
    ["columns and rows", { columns: HEADER, rows: ROWS }],
    ["a driver's results", { results: [{ fields: HEADER.map((name) => ({ name })), rows: ROWS }] }],
    ["a sheet's values", { range: "A1:F8", values: [HEADER, ...ROWS] }],
    ["parallel lists", Object.fromEntries(HEADER.map((name, at) => [name, ROWS.map((row) => row[at])]))],
  ];

  it.each(shapes)("leave %s, whether named at once or later, and still tell transfers", (_name, data) => {
    for (const source of [data, prepareData(data), { bank: prepareData(data) }]) {
      const text = evidenceFromData(source, { privateFields, maskText }).render("md");
      expect(text).not.toMatch(/55501234|77709876|4111/);
      expect(text).toContain("total_spent: 151.40");
    }
    const { tables } = prepareData(prepareData(data), { privateFields });
    expect(tables.flatMap(({ columns }) => columns.map(({ name }) => name))).not.toContain("account_no");
  });

  it.each<[string, unknown]>([
    [
      "pairs",
      [
        ["Account No", "55501234"],
        ["Branch", "North"],
      ],
    ],
    ["rows below a title", [["Statement"], HEADER, ...ROWS]],
    ["the parts of a whole", { spending: { Rent: 1200, Food: 300, "Account No": 55501234 } }],
    ["the name of a parent", [{ accountNumber: "A55501234", entries: [{ amount: 1 }, { amount: 2 }] }]],
    ["an object under one", { account_number: { name: "Main", digits: "55501234" }, other: 1 }],
    [
      "the accounts of a balance",
      ROWS.map(([date, number], at) => ({ date, account_number: number, amount: -1, balance: 9 - at })),
    ],
  ])("do not show through %s", (_name, data) => {
    expect(evidenceFromData(prepareData(data), { privateFields }).render("md")).not.toContain("55501234");
  });

  it("take the totals of a private amount with them", () => {
    expect(evidenceFromData(RECORDS, { privateFields: ["amount"] }).render("md")).not.toMatch(/spent|120\.4|3000/);
  });
});

describe("prepared data", () => {
  it("is narrowed once, and not at all where nothing changes", () => {
    const prepared = prepareData(RECORDS);
    const mask = vi.fn(maskText);
    const narrow = prepareData(prepared, { privateFields, maskText: mask });
    expect(mask.mock.calls.filter(([text]) => text === "Groceries")).toHaveLength(1);
    expect(prepareData(prepared, { privateFields, maskText: mask })).toBe(narrow);
    expect(prepareData(prepared, { privateFields: ["ssn"] })).toBe(prepared);
  });

  it("stays as it is when its source changes", () => {
    const source = structuredClone(RECORDS);
    const prepared = prepareData(source);
    source[0]!.amount = 1;
    expect(evidenceFromData(prepared).evidence).toEqual(evidenceFromData(RECORDS).evidence);
  });

  const many = Array.from({ length: 60_000 }, (_, row) => ({ ...RECORDS[row % 7], description: `Shop ${row}` }));

  it("lets other work run while it is read, and stops when told to", async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    await expect(prepareDataAsync(many, { signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
    expect((await prepareDataAsync(RECORDS)).tables).toEqual(prepareData(RECORDS).tables);
  });

  it("gives short lists whole, and of a long one its totals, where not all fits", () => {
    const prepared = prepareData({
      goals: [
        { name: "Car", target: 9 },
        { name: "Roof", target: 7 },
      ],
      transactions: many.slice(0, 700),
    });
    const { blocks, whole } = overviewOf(prepared, {
      maxCharacters: 3_000,
      sizeOf: ({ fields }) => JSON.stringify(fields).length,
    });
    expect([whole, blocks.filter(({ type }) => type === "data").map(({ fields }) => fields?.name)]).toEqual([
      false,
      ["Car", "Roof"],
    ]);
    expect(blocks.flatMap(({ fields }) => fields?.month ?? [])).toEqual(["2026-05", "2026-06"]);
  });
});

describe("columns", () => {
  const readings = [
    { n: 7, v: 2, tag: "x" },
    { n: 7, v: 3, tag: "y" },
    { n: 8, v: 4, tag: "y" },
  ];

  it("declares roles, units and labels", () => {
    const warnings: FeedWarning[] = [];
    const columns = { n: "id", v: { role: "quantity", unit: "kWh", label: "Energy drawn" }, tag: "category" } as const;
    const [head, group] = evidenceFromData(readings, {
      columns,
      onWarning: (warning) => warnings.push(warning),
    }).evidence;
    expect(head).toMatchObject({
      fields: { total_v: "9", unit: "kWh" },
      note: expect.stringContaining("Energy drawn"),
    });
    expect([group?.fields.tag, group?.fields.total_v, warnings]).toEqual(["y", "7", []]);
  });

  it.each<[object, string]>([
    [{ columns: { v: "amout" } }, 'the role of "v" must be one of'],
    [{ columns: { v: { rol: "amount" } } }, 'unknown key "rol"'],
    [{ columns: { w: "amount" } }, 'has a field "w"'],
    [{ colums: {} }, 'Unknown option "colums"'],
  ])("refuses %j", (options, message) => {
    expect(() => prepareData(readings, options)).toThrow(message);
  });
});

describe("pairs of name and value", () => {
  const pairs = [
    { name: "Account No", value: "55501234" },
    { name: "Branch", value: "North" },
  ];
  const many = Array.from({ length: 10_010 }, (_, at) => ({ key: `k${at}`, value: at }));

  it.each<[string, unknown]>([
    ["a list", pairs],
    [
      "numbers",
      [
        { field: "Account No", value: 55501234 },
        { field: "Limit", value: 500 },
      ],
    ],
    ["one object", { holder: "Jo", extra: { label: "Account No", value: "55501234" } }],
    [
      "the lists within records",
      [
        { id: 1, attributes: pairs },
        { id: 2, attributes: pairs },
      ],
    ],
    [
      "lists of one within records",
      [
        { id: 1, attributes: pairs.slice(0, 1) },
        { id: 2, attributes: pairs.slice(1) },
      ],
    ],
    ["a value that is an object", { name: "Account No", value: { name: "Main", digits: "55501234" } }],
    ["parallel lists", { names: ["Branch", "Account No"], values: ["North", "GB55501234"] }],
    [
      "rows under a header",
      [
        ["Field", "Value"],
        ["Account No", 55501234],
        ["Limit", 500],
      ],
    ],
    [
      "rows without one",
      [
        ["Account No", "GB55501234"],
        ["Limit", 500],
      ],
    ],
    ["a row past the records that are kept", [...many, { key: "Account No", value: 55501234 }]],
  ])("lose the value of a private name in %s", (_name, data) => {
    const prepared = prepareData(prepareData(data), { privateFields });
    const cells = prepared.tables.flatMap(({ columns }) =>
      columns.map((column) => [column.field, "labels" in column ? column.labels : column.values].join()),
    );
    expect(cells.join() + evidenceFromData(prepared, { maxBlocks: 50 }).render("md")).not.toContain("55501234");
  });

  it("keep the others", () => {
    expect(evidenceFromData(pairs, { privateFields }).evidence.at(-1)?.fields).toEqual(pairs[1]);
  });
});

describe("nested data", () => {
  const recordsOf = (data: unknown, maxBlocks?: number) =>
    evidenceFromData(data, { aggregates: false, maxBlocks }).evidence.map(({ fields }) => fields);
  const items = [
    { name: "Lamp", price: 20 },
    { name: "Bulb", price: 3 },
  ];

  it("gives an item the id and date of its order, and the currency of the whole", () => {
    const orders = [
      { id: 7, placed: "2026-03-14", items },
      { id: 8, placed: "2026-04-02", items },
    ];
    expect(recordsOf({ currency: "EUR", orders }).at(-1)).toMatchObject({
      orders_id: "8",
      orders_placed: "2026-04-02",
      currency: "EUR",
    });
    const hidden = evidenceFromData({ orders }, { privateFields: ["orders.placed"] });
    expect(hidden.render("md")).not.toContain("2026");
  });

  it("gives a currency to the lists that hold money", () => {
    const { tables } = prepareData({
      currency: "EUR",
      bills: [{ amount: 5 }, { amount: 6 }],
      pets: [{ legs: 4 }, { legs: 2 }],
    });
    expect(tables.map(({ measures }) => measures[0]?.unit)).toEqual(["EUR", undefined]);
  });

  it("reads a rank as a number without a total", () => {
    expect(prepareData([{ rank: 2 }, { rank: 10 }]).tables[0]?.columns[0]).toMatchObject({
      type: "number",
      additive: false,
    });
  });

  it.each([5, 10_020])("shows the newest of %i records that do not fit, in their order", (length) => {
    const days = Array.from({ length }, (_, at) => ({ date: new Date(at * 86_400_000).toISOString().slice(0, 10) }));
    expect(recordsOf(days, 2)).toEqual(days.slice(-2));
    expect(recordsOf(days.toReversed(), 2)).toEqual(days.slice(-2).reverse());
  });
});
