// Tool calls on ten million rows of 1,000 users in PostgreSQL, beside the same questions written by hand in SQL.
import { createRequire } from "node:module";
import { EvidenceSession } from "../packages/feed-core/dist/index.js";
import { sqlTable } from "../packages/feed-sql/dist/index.js";
import { hasPostgres, startPostgres } from "../test/support/postgres-server.mjs";
import { measure, report } from "./measure.mjs";

const ROWS = Number(process.env.ROWS ?? 10_000_000);
const USERS = ROWS / 10_000;
if (!hasPostgres) process.exit(0);

const require = createRequire(new URL("../packages/feed-sql/package.json", import.meta.url));
const { Kysely, PostgresDialect } = require("kysely");
const { Pool } = require("pg");

// Users' rows are interleaved, as they are in a table that grows with time.
const SCHEMA = `
  create unlogged table transactions as select
    i as id,
    (i % ${USERS})::integer as user_id,
    date '2024-01-01' + (730 * i / ${ROWS})::integer as booked,
    'Shop ' || mixed % 97 as merchant,
    (array['Rent', 'Groceries', 'Dining', 'Transport', 'Utilities', 'Health', 'Shopping', 'Café', 'Transfer'])[mixed / 256 % 9 + 1] as category,
    ((case when mixed % 50 = 0 then 218460 else -100 - mixed % 30000 end) * 0.01)::numeric(12, 2) as amount
  from (select i, i * 1103515245 % 2147483647 as mixed from generate_series(0::bigint, ${ROWS - 1}) i) numbers;
  create index on transactions (user_id);
  analyze transactions`;
const columns = {
  booked: "date",
  category: "category",
  merchant: "category",
  amount: { role: "amount", spending: "negative" },
};

const is = (field, op, value) => ({ field, op, value });
const SPENT = "sum(-amount) filter (where amount < 0 and category <> 'Transfer')";
/** Each call with the same question by hand, whose `figure` is that of the first group or record. */
const QUERIES = {
  "a year by category": [
    { where: [is("booked", "eq", "2025")], group_by: ["category"], measures: ["sum(spent)"] },
    `select category, ${SPENT} as figure, count(*) from transactions
      where user_id = $1 and booked between '2025-01-01' and '2025-12-31' group by category order by figure desc nulls last`,
  ],
  "one shop by month": [
    { where: [is("merchant", "eq", "shop 7")], group_by: ["booked:month"], measures: ["sum(spent)"] },
    `select date_trunc('month', booked::timestamp) as month, ${SPENT} as figure, count(*) from transactions
      where user_id = $1 and lower(merchant) = 'shop 7' group by month order by month limit 20`,
  ],
  "the five largest payments": [
    { where: [is("flow", "eq", "out")], order_by: ["-spent"], limit: 5 },
    `select *, -amount as figure, count(*) over () from transactions
      where user_id = $1 and amount < 0 and category <> 'Transfer' order by amount limit 5`,
  ],
};

const server = await startPostgres();
const pool = new Pool({ connectionString: server.url });
try {
  await pool.query(SCHEMA);
  const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const open = (user) =>
    EvidenceSession.open({
      data: sqlTable(db, { table: "transactions", columns, key: "id", scope: { user_id: user }, timeoutMs: 60_000 }),
      ...{ maxCalls: Infinity, maxResultCharacters: Infinity },
    });

  const session = await open(7);
  for (const [name, [call, text]] of Object.entries(QUERIES)) {
    const { fields } = (await session.query(call)).rows[0];
    const [figure, expected] = [
      fields.total_spent ?? fields.spent,
      (await pool.query(text, [7])).rows[0].figure ?? "0.00",
    ];
    if (figure !== expected) throw new Error(`${name}: the figure is ${figure}, and by hand it is ${expected}.`);
    const times = await measure({ ours: () => session.tools[0].run(call), byHand: () => pool.query(text, [7]) });
    report(`A user's 10,000 of ${ROWS.toLocaleString("en")} rows, ${name} / by hand`, times.ours, times.byHand, {
      atMost: 1.5,
    });
  }
  const [[call, text]] = Object.values(QUERIES);
  const times = await measure({ ours: async () => (await open(7)).opening(), byHand: () => pool.query(text, [7]) });
  report("A request's catalogue and overview / the first of those by hand", times.ours, times.byHand);

  async function heapAfter(firstUser, users) {
    for (let user = firstUser; user < firstUser + users; user++) await (await open(user % USERS)).query(call);
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 2 ** 20;
  }
  const [early, late] = [await heapAfter(0, 20), await heapAfter(20, 200)];
  report("Node's heap after 220 users / after 20", late, early, { atMost: 1.1, unit: "MB" });
} finally {
  await pool.end();
  await server.close();
}
