// From a CSV file to prompt-sized evidence, beside papaparse alone on the same file.
// Each run is a process of its own, so that its peak memory is its own.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { report } from "./measure.mjs";

const BUDGET = { maxBlocks: 400, maxCharacters: 60_000 };
const CATEGORIES = ["Rent", "Groceries", "Dining", "Transport", "Utilities", "Health", "Shopping", "Café"];
const ROUNDS = 3;

const works = {
  async papaparse(path) {
    const Papa = createRequire(new URL("../packages/feed-core/package.json", import.meta.url))("papaparse");
    return { rows: Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data.length };
  },
  given: (path) => ours(path, { encoding: "utf-8" }),
  detected: (path) => ours(path, {}),
};

async function ours(path, options) {
  const { evidenceFromData } = await import("../packages/feed-core/dist/index.js");
  const { readData } = await import("../packages/feed-core/dist/node.js");
  const doc = evidenceFromData(await readData(path, options), BUDGET);
  return { spent: doc.evidence[0].fields.total_spent, characters: doc.render("md").length };
}

/** Writes a statement, and returns what its spending comes to. */
function writeStatement(path, rows) {
  writeFileSync(path, "date,merchant,category,amount,reference\n");
  let cents = 0;
  let seed = 1;
  for (let start = 0; start < rows; start += 10_000) {
    const lines = Array.from({ length: 10_000 }, (_, offset) => {
      seed = (seed * 48_271) % 2_147_483_647;
      const row = start + offset;
      const date = new Date(Date.UTC(2024, 0, 1 + Math.floor((730 * row) / rows))).toISOString().slice(0, 10);
      if (row % 50 === 0) return `${date},Payroll,Income,2184.60,T${row}\n`;
      const amount = 100 + (seed % 30_000);
      cents += amount;
      return `${date},"Shop ${seed % 997}, Ltd",${CATEGORIES[(seed >> 8) % 8]},-${(amount / 100).toFixed(2)},T${row}\n`;
    });
    appendFileSync(path, lines.join(""));
  }
  return (cents / 100).toFixed(2);
}

const run = (work, path) => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), work, path]));
const median = (runs) => runs.toSorted((a, b) => a.ms - b.ms)[runs.length >> 1];

function measureSize(path, rows) {
  const spent = writeStatement(path, rows);
  const rounds = Array.from({ length: ROUNDS }, () => [run("papaparse", path), run("given", path)]);
  const [peer, given] = [median(rounds.map(([first]) => first)), median(rounds.map(([, second]) => second))];
  if (given.spent !== spent) throw new Error(`The total is ${given.spent}, not ${spent}.`);
  const label = `${rows.toLocaleString("en")} rows to evidence`;
  report(`${label} / papaparse`, given.ms, peer.ms, rows === 1e6 ? { atMost: 5 } : {});
  report(`${label}, peak memory / 1.5 GB`, given.megabytes, 1500, { atMost: 1, unit: "MB" });
  report(`${label}, size / its budget`, given.characters, BUDGET.maxCharacters, { atMost: 1, unit: "characters" });
  if (rows === 1e6) report(`${label}, encoding detected / papaparse`, run("detected", path).ms, peer.ms);
  return given;
}

const [work, file] = process.argv.slice(2);
if (work in works) {
  const start = performance.now();
  const result = await works[work](file);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ ...result, ms: performance.now() - start, megabytes }));
} else {
  const folder = mkdtempSync(join(tmpdir(), "feed-bench-"));
  try {
    const [, tenth, whole] = [1e4, 1e5, 1e6].map((rows) => measureSize(join(folder, "statement.csv"), rows));
    report("Time for ten times the rows", whole.ms, tenth.ms, { atMost: 15 });
    report("Memory for ten times the rows", whole.megabytes, tenth.megabytes, { atMost: 15, unit: "MB" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
