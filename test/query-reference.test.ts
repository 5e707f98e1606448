import { EvidenceSession, prepareData } from "@feed/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { plainQuery } from "./support/plain-query.js";
import { anyQuery, COLUMNS, ledgerRows } from "./support/query-cases.js";

/** A mean and a quotient are rounded for the reader. Everything else is exact. */
function agrees(key: string, shown: string | undefined, wanted: unknown) {
  if (wanted === null || shown === undefined) return wanted === null && shown === undefined;
  if (typeof wanted !== "number") return shown.replace(/(?<=T.{8}).*/, "") === String(wanted);
  return /^average|_per_/.test(key) ? Math.abs(Number(shown) - wanted) <= 0.00500001 : Number(shown) === wanted;
}

it.each([1, 2])("every query gives what a plain implementation gives, on the rows of seed %i", async (seed) => {
  const rows = ledgerRows(160, seed);
  const data = prepareData({ transactions: rows }, { columns: COLUMNS, dateField: "booked" });
  const property = fc.asyncProperty(anyQuery, async ({ query, timeZone }) => {
    const session = await EvidenceSession.open({ data, timeZone });
    expect(await session.query(query)).not.toHaveProperty("error");
    const blocks = session.document.evidence.map(({ fields }) => fields);
    const wanted = plainQuery(rows, query, timeZone);
    // A result that is too long for a model is cut, which its heads say.
    fc.pre(query.limit !== 100 || JSON.stringify(session.calls[0]!.input).includes('"limit":100'));
    expect(blocks).toHaveLength(wanted.length);
    for (const [at, fields] of wanted.entries()) {
      const wrong = Object.entries(fields).filter(([key, value]) => !agrees(key, blocks[at]![key], value));
      expect(wrong, JSON.stringify(blocks[at])).toEqual([]);
    }
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 200) });
});
