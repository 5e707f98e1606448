// Filtering and grouping a million prepared rows, beside DuckDB on the same rows with all its threads.
import { DuckDBInstance } from "@duckdb/node-api";
import { EvidenceSession, prepareData } from "../packages/feed-core/dist/index.js";
import { measure, median, report } from "./measure.mjs";

const ROWS = 1_000_000;
const CATEGORIES = ["Rent", "Groceries", "Dining", "Transport", "Utilities", "Health", "Shopping", "Café"];

/** DuckDB makes the same rows from the same arithmetic, which is faster than passing them over. */
const ROWS_IN_SQL = `create table transactions as select
    date '2024-01-01' + (730 * i // ${ROWS})::integer as date,
    'Shop ' || mixed % 997 as merchant,
    case when i % 50 = 0 then 'Income' else ['${CATEGORIES.join("', '")}'][mixed // 256 % 8 + 1] end as category,
    ((case when i % 50 = 0 then 218460 else -100 - mixed % 30000 end) * 0.01)::decimal(12, 2) as amount
  from (select range as i, range * 1103515245 % 2147483647 as mixed from range(${ROWS}))`;

function rowAt(row) {
  const mixed = (row * 1_103_515_245) % 2_147_483_647;
  return {
    date: new Date(Date.UTC(2024, 0, 1 + Math.floor((730 * row) / ROWS))).toISOString().slice(0, 10),
    merchant: `Shop ${mixed % 997}`,
    category: row % 50 === 0 ? "Income" : CATEGORIES[(mixed >> 8) % 8],
    amount: (row % 50 === 0 ? 218_460 : -100 - (mixed % 30_000)) / 100,
  };
}

const is = (field, op, value) => ({ field, op, value });
const SPENT = "sum(-amount) filter (where amount < 0)";
/** Each call with the same question in SQL, whose first column is the total of the first group. */
const QUERIES = {
  "a year by category": [
    { where: [is("date", "eq", "2025")], group_by: ["category"], measures: ["sum(spent)", "count"] },
    `select ${SPENT} as total, count(*), category from transactions
      where date between '2025-01-01' and '2025-12-31' group by category order by total desc nulls last`,
  ],
  "two categories by month": [
    { where: [is("category", "in", ["Dining", "Groceries"])], group_by: ["date:month"], measures: ["sum(spent)"] },
    `select ${SPENT}, count(*), date_trunc('month', date) as month from transactions
      where category in ('Dining', 'Groceries') group by month order by month limit 20`,
  ],
  "the leading shops of all rows over $20": [
    { where: [is("spent", "gt", 20)], group_by: ["merchant"], measures: ["sum(spent)", "avg(spent)", "max(spent)"] },
    `select sum(-amount) as total, avg(-amount), max(-amount), count(*), merchant from transactions
      where amount < -20 group by merchant order by total desc limit 20`,
  ],
  "shops with a word, by weekday": [
    { where: [is("merchant", "contains", "op 1")], group_by: ["date:weekday"], measures: ["sum(spent)"] },
    `select ${SPENT}, count(*), isodow(date) as day from transactions where merchant ilike '%op 1%' group by day order by day`,
  ],
};

const data = prepareData({ transactions: Array.from({ length: ROWS }, (_, row) => rowAt(row)) });
const duckdb = await (await DuckDBInstance.create(":memory:")).connect();
await duckdb.run(ROWS_IN_SQL);
globalThis.gc?.();

// A session of its own each time, so that a call is never answered from an earlier one.
const ours = async (call) => (await EvidenceSession.open({ data })).query(call);
const theirs = async (text) => (await duckdb.runAndReadAll(text)).getRows();
await EvidenceSession.open({ data });

for (const [name, [call, text]] of Object.entries(QUERIES)) {
  const start = performance.now();
  const [total, firstTime] = [(await ours(call)).rows[0].fields.total_spent, performance.now() - start];
  const expected = String((await theirs(text))[0][0]);
  if (total !== expected) throw new Error(`${name}: the total is ${total}, and DuckDB's is ${expected}.`);
  const times = await measure({ ours: () => ours(call), duckdb: () => theirs(text) });
  report(`A million rows, ${name} / DuckDB`, times.ours, times.duckdb, { atMost: 2 });
  report("  the first time, before the code is warm and date parts are kept", firstTime, times.duckdb);
}

const waits = [];
let isScanning = true;
const scans = (async () => {
  for (const [call] of Array(10).fill(Object.values(QUERIES)).flat()) await ours(call);
  isScanning = false;
})();
while (isScanning) {
  const start = performance.now();
  await new Promise(setImmediate);
  waits.push(performance.now() - start);
}
await scans;
report("Median wait of other work during those scans / 1 ms", median(waits), 1, { atMost: 1 });
