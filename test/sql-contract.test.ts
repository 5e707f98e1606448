import { EvidenceSession, prepareData } from "@feed/core";
import { sqlTable } from "@feed/sql";
import fc from "fast-check";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hasPostgres, startPostgres } from "./support/postgres-server.mjs";
import { anyQuery, COLUMNS, ledgerRows } from "./support/query-cases.js";

describe.skipIf(!hasPostgres)("a SQL table gives the blocks that the same rows give in memory", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let db: Kysely<Record<string, object>>;

  /** The rows become those of user 1, among twice as many of user 2. */
  async function bothWays(name: string, types: string, rows: object[], columns: object) {
    await sql.raw(`create table ${name} (place serial, user_id integer, ${types})`).execute(db);
    const owned = rows.flatMap((row) => [2, 1, 2].map((user) => ({ ...row, user_id: user })));
    await db.insertInto(name).values(owned).execute();
    const stored = sqlTable(db, { table: name, columns, scope: { user_id: 1 }, key: "place" });
    const dateField = Object.keys(columns).find((field) => columns[field] === "date");
    const sources = [prepareData({ [name]: rows }, { columns, dateField }), { [name]: stored }];
    const open = (timeZone?: string) =>
      Promise.all(sources.map((data) => EvidenceSession.open({ data, timeZone, maxResultCharacters: 1e9 })));
    return open;
  }

  async function expectSame(sessions: EvidenceSession[], query: object) {
    const [inMemory, inSql] = await Promise.all(sessions.map((session) => session.query(query)));
    expect(inMemory).not.toHaveProperty("error");
    const withoutIds = (outcome) => [...outcome.heads, ...outcome.rows].map(({ id, ...block }) => block);
    expect(withoutIds(inSql)).toEqual(withoutIds(inMemory));
    return withoutIds(inSql).map(({ fields }) => fields);
  }

  beforeAll(async () => {
    server = await startPostgres();
    db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: server.url }) }) });
  });
  afterAll(async () => {
    await db?.destroy();
    await server?.close();
  });

  const LEDGER_TYPES = `id text, booked date, at timestamptz, merchant text, category varchar(20), status text,
    amount numeric(12, 2), currency char(3), pieces integer, rating double precision, online boolean`;

  it("for random queries in several time zones", async () => {
    const open = await bothWays("transactions", LEDGER_TYPES, ledgerRows(400, 7), COLUMNS);
    const property = fc.asyncProperty(anyQuery, async ({ query, timeZone }) => {
      byZone.set(timeZone, byZone.get(timeZone) ?? (await open(timeZone)));
      await expectSame(byZone.get(timeZone), query);
    });
    const byZone = new Map();
    await fc.assert(property, { seed: 7, numRuns: Number(process.env.RUNS ?? 250) });
  });

  it("for text with more values than the catalogue reads", async () => {
    const names = ["Crème  Brûlée", "ŁÓDŹ", "Straße.", "ΟΔΟΣ", "it’s 50%_", "Plain\tTab"];
    const rows = Array.from({ length: 2400 }, (_, row) => ({
      name: `${row} ${names[row % 6]}`,
      size: `${row % 12}`,
      steps: row,
    }));
    const sessions = await (
      await bothWays("walks", "name text, size text, steps bigint", rows, {
        name: "text",
        size: "category",
        steps: "quantity",
      })
    )();
    for (const value of ["creme brulee", "lodz", "STRASSE", "οδός", "it's 50%_", "plain tab"]) {
      const [head] = await expectSame(sessions, {
        where: [{ field: "name", op: "contains", value }],
        measures: ["sum(steps)", "min(name)"],
      });
      expect(head.count).toBe("400");
    }
    await expectSame(sessions, { where: [{ field: "name", op: "eq", value: "2396 strasse" }], order_by: ["-name"] });
    await expectSame(sessions, {
      where: [{ field: "size", op: "gt", value: 9 }],
      group_by: ["name"],
      measures: ["max(steps)"],
      limit: 3,
    });
  });

  it("for sums that a float cannot hold", async () => {
    const rows = ["9007199254740993.01", "0.1", "0.2", "-0.000001"].map((total) => ({ total }));
    const sessions = await (await bothWays("large", "total numeric", rows, { total: "quantity" }))();
    const [head] = await expectSame(sessions, {
      measures: ["sum(total)", "max(total)", "median(total)", "sum(total * total)"],
    });
    expect(head.total_total).toBe("9007199254740993.309999");
  });

  it.each([
    [
      "debit and credit columns",
      "paid numeric, got numeric",
      [
        [12.5, null],
        [null, 100],
        [7, null],
      ],
      { paid: "debit", got: "credit" },
      "19.50",
    ],
    [
      "a column of marks",
      "amount numeric, way text",
      [
        [12.5, "DR"],
        [100, "CR"],
        [7, "DR"],
        [3, "?"],
      ],
      { amount: "amount", way: "direction" },
      "19.50",
    ],
    [
      "charges that are positive",
      "amount numeric, shop text",
      [
        [12.5, "A"],
        [-2, "A"],
        [7, "B"],
      ],
      { amount: { role: "amount", spending: "positive" }, shop: "text" },
      "19.50",
    ],
    [
      "cents, and yen that have none",
      "amount_cents bigint, currency text",
      [
        [-1250, "eur"],
        [-700, "eur"],
        [10_000, "eur"],
        [-500, "jpy"],
      ],
      { amount_cents: { role: "amount", spending: "negative" }, currency: "currency" },
      "19.50",
    ],
    [
      "a fee on top",
      "amount numeric, fee numeric",
      [
        [-12.5, 0.5],
        [100, null],
        [-7, 0],
      ],
      { amount: { role: "amount", spending: "negative" }, fee: "fee" },
      "20.00",
    ],
  ])("for a ledger with %s", async (name, types, cells, columns, spent) => {
    const rows = cells.map((row) => Object.fromEntries(Object.keys(columns).map((field, at) => [field, row[at]])));
    const sessions = await (await bothWays(name.replaceAll(/\W+/g, "_"), types, rows, columns))();
    const [head] = await expectSame(sessions, { measures: ["sum(spent)", "sum(received)"], group_by: ["flow"] });
    expect(head.total_spent).toBe(spent);
    await expectSame(sessions, {});
  });

  it("for measurements of different things, which are never averaged together", async () => {
    const rows = [
      ["LDL", 3.1, "mmol/L"],
      ["HDL", 1.2, "mmol/L"],
      ["LDL", 2.9, "mmol/L"],
      ["LDL", 110, "mg/dL"],
    ].map(([test, value, unit], row) => ({
      ...{ test, value, unit },
      taken: `2026-03-0${row + 1}T08:30:00`,
    }));
    const columns = { test: "subject", value: "level", unit: "unit", taken: "date" };
    const sessions = await (
      await bothWays("results", "test text, value real, unit text, taken timestamp", rows, columns)
    )("Asia/Tokyo");
    const heads = await expectSame(sessions, { measures: ["avg(value)", "max(taken)"] });
    expect(heads.map(({ test, average_value, unit }) => `${test} ${average_value} ${unit}`)).toEqual([
      "LDL 3 mmol/L",
      "HDL 1.2 mmol/L",
      "LDL 110 mg/dL",
    ]);
  });
});
