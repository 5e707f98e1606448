import { FeedDocument, parse, validate } from "../packages/feed-core/dist/index.js";
import { measure, report } from "./measure.mjs";

// A string from a file is flat; one that was just joined is not.
const asRead = (text) => Buffer.from(text).toString();

function readings(count) {
  const doc = new FeedDocument({ title: "Meter readings" });
  for (let n = 1; n <= count; n++) {
    const date = `2026-03-${String(1 + (n % 28)).padStart(2, "0")}`;
    const value = `${((n * 37) % 9000) / 10} kWh`;
    doc.addEvidence({ fields: { meter: `M-${n}`, metric: "daily_use", value, limit: "750 kWh", date } });
  }
  return doc;
}

const full = readings(9999);
const [markdown, json, tenth] = [full.render("md"), JSON.stringify(full), readings(1000).render("md")].map(asRead);
const unclosed = (count) => asRead(`<!-- FEED:DOC version="0.2" -->\n${'<!-- FEED:EVIDENCE id="E1"\n'.repeat(count)}`);
const [few, many] = [unclosed(2000), unclosed(20_000)];

const times = await measure({
  parse: () => parse(markdown),
  json: () => JSON.parse(json),
  tenth: () => parse(tenth),
  few: () => validate(few),
  many: () => validate(many),
});
report("parse of 9,999 blocks / JSON.parse", times.parse, times.json, { atMost: 2.5 });
report("parse of 9,999 blocks / of 1,000", times.parse, times.tenth, { atMost: 20 });
report("validate of 20,000 unclosed markers / of 2,000", times.many, times.few, { atMost: 20 });
