// DATABASE_URL=postgres://… node examples/bank/ask.mjs 1 "how much at Corner Bakery in March 2026?"
import { createProvider } from "cip-feed";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { createAssistant } from "./assistant.mjs";

const [customerId, question] = process.argv.slice(2);
if (!process.env.DATABASE_URL || !question) {
  console.error('Load schema.sql, then run: DATABASE_URL=postgres://… node ask.mjs CUSTOMER "QUESTION"');
  process.exit(2);
}

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
// A lost connection fails its query. Without these listeners pg would also end the process.
pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
const db = new Kysely({ dialect: new PostgresDialect({ pool }) });

const ask = await createAssistant(db, createProvider());
const answer = await ask(Number(customerId), question);
console.log(answer.plainContent);
for (const { receipt } of answer.figures) console.log(`  ${receipt}`);
await db.destroy();
