import { micromark } from "micromark";
import { FeedDocument, verify } from "../packages/feed-core/dist/index.js";
import { measure, report } from "./measure.mjs";

const CATEGORIES = [
  ["Rent", "2410.20", "2410.20", 3],
  ["Groceries", "1234.56", "1102.75", 26],
  ["Dining", "486.90", "612.45", 14],
];

function documentOf(blocks) {
  const doc = new FeedDocument({ title: "Spending, first quarter of 2026" });
  for (const [category, amount_usd, previous_usd, transactions] of CATEGORIES) {
    doc.addEvidence({ type: "calc", fields: { category, amount_usd, previous_usd, transactions } });
  }
  for (let row = CATEGORIES.length; row < blocks; row++) {
    const date = new Date(Date.UTC(2026, 0, 1 + (row % 90))).toISOString().slice(0, 10);
    const amount_usd = (((row * 7919) % 20_000) / 100 + 1).toFixed(2);
    doc.addEvidence({ fields: { date, category: CATEGORIES[row % 3][0], merchant: `Shop ${row % 400}`, amount_usd } });
  }
  return doc;
}

const ANSWER = `Most of your money went to three things this quarter, and only one of them grew:

- **Rent** came to $2,410.20 over 3 transactions, the same as before [E001].
- **Groceries** cost $1,234.56, up from $1,102.75, which is about 12% more [E002].
- **Dining** fell to $486.90 from $612.45, across 14 transactions [E003].

Together they add up to $4,131.66 [E001, E002, E003]. Rent is fixed, so the easiest place to look for savings is the
weekly shop, where small changes in habit tend to matter more than any single large purchase does. You are already
eating out less often than you did, and that shows clearly in the figures above.

If you would like, I can go through the individual purchases with you, compare the shops that you use most, or help
you set a budget for the coming quarter that leaves some room for the things you enjoy.

`;

function checkOn(doc) {
  if (!verify(ANSWER, doc).passed) throw new Error("The answer must pass.");
  return () => verify(ANSWER, doc);
}

// This row comes before the large document exists: collecting that heap falls on either side at random.
const small = documentOf(10);
const beside = await measure({ ours: checkOn(small), micromark: () => micromark(ANSWER) }, { rounds: 25 });
report("Verify 150 words / micromark rendering them", beside.ours, beside.micromark, { atMost: 1 });

const bySize = await measure({ small: checkOn(small), large: checkOn(documentOf(9999)) });
report("Verify against 9,999 blocks / against 10", bySize.large, bySize.small, { atMost: 1.5 });

function timeOnce(text, bytes) {
  const answer = text.repeat(Math.floor(bytes / text.length));
  const start = performance.now();
  verify(answer, small);
  return performance.now() - start;
}

const LIMIT = 4 * 1024 * 1024;
const NUMBERS = Array.from({ length: 1000 }, (_, index) => `${(index * 7919) % 100_000} `).join("");
// More numbers than these are over the limit on figures.
for (const [name, text, bytes] of [
  ["4 MiB of prose", ANSWER, LIMIT],
  ["1 MiB of nothing but numbers", NUMBERS, LIMIT / 4],
]) {
  const eighth = timeOnce(text, bytes / 8);
  report(`Verify ${name} / 8 times an eighth`, timeOnce(text, bytes), 8 * eighth, { atMost: 1.5 });
}
