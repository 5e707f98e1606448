// The ways in which models write citations, and simple figures, on a report about two pumps.
import { core, percent, readCases, verify } from "../scoring.mjs";

export const floors = { right: { atLeast: 100 } };

const EVIDENCE = [
  { asset: "XYZ-003", metric: "vibration", value: "12.4 mm/s", previous: "7.8 mm/s", threshold: "11.2 mm/s" },
  { asset: "XYZ-003", finding: "the bearing can be heard" },
  { asset: "XYZ-003", metric: "bearing temperature", value: "71 C", baseline: "48 C", ambient: "22 C" },
  { asset: "ABC-007", metric: "vibration", value: "6.1 mm/s", previous: "5.9 mm/s", threshold: "11.2 mm/s" },
  { asset: "ABC-007", finding: "the shaft may be out of line" },
  { assets_total: 11, assets_within_limits: 9 },
];

export function score({ miss }) {
  const doc = new core.FeedDocument({ title: "Pumps" });
  for (const fields of EVIDENCE) doc.addEvidence({ fields });
  const cases = readCases("citations.jsonl");
  const right = cases.filter(({ answer, passed, cited }) => {
    const report = verify(answer, doc);
    const isRight = report.passed === passed && (!cited || report.cited.join() === cited.join());
    if (!isRight) miss(JSON.stringify(answer), report.reasons.join(" ") || `passed, citing ${report.cited}`);
    return isRight;
  });
  return { right: percent(right.length, cases.length) };
}
