import { flatMap, readFigures } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import type { Period, Provenance } from "../../document/provenance.js";
import { dateOf, daysOf, describeDays } from "../days.js";
import { isUnitKey } from "./fields.js";

const IDENTIFIER = /^[A-Za-z]{1,8}[- ]?\d[\w-]*$/;
const MAX_NAME = 80;
/** The keys by which the blocks of version 0.1.0 tell what they sum up. */
const SUMMARY_KEY = /^(?:record_count|(?:total|average)_.+)$/;
const NOT_A_SUBJECT: ReadonlySet<string> = new Set(["section", "rank", "part_of", "text", "note"]);

/**
 * The provenance of each block. For one that has none, because it was written by hand or by version 0.1.0, it is
 * inferred from its keys: blocks with the same kind of name and date are one result.
 */
export function provenanceOf(evidence: readonly Evidence[]): Provenance[] {
  const spans = new Map<string | undefined, Period>();
  for (const { fields } of evidence) {
    if (!fields.record_count) continue;
    const from = periodOf(fields.first_date)?.from;
    const to = periodOf(fields.last_date)?.to;
    if (from && to) spans.set(fields.section, { from, to });
  }
  return evidence.map((block) => withMonth(block) ?? infer(block, spans.get(block.fields.section)));
}

function infer({ type, fields }: Evidence, span: Period | undefined): Provenance {
  const keys = Object.keys(fields);
  const names = keys.filter((key) => !NOT_A_SUBJECT.has(key) && isName(fields[key] as string) && !isUnitKey(key));

  const isSummary =
    type === "calc" && fields.rank === undefined && keys.some((key) => key === "count" || SUMMARY_KEY.test(key));
  // A date under another key, such as `due`, is a value of the block and not the time that it covers.
  const dated = keys.find(
    (key) => (/^(?:date|month|quarter|year)$/.test(key) || (!isSummary && key === "period")) && periodOf(fields[key]),
  );
  const columns = names
    .filter((key) => key !== dated)
    .filter((key, at) => at === 0 || IDENTIFIER.test(fields[key] as string));
  const period = dated ? periodOf(fields[dated]) : isSummary ? span : undefined;
  const isGroup = columns.length > 0 || dated !== undefined;
  const measure = isSummary ? keys.find((key) => SUMMARY_KEY.test(key)) : fields.rank && "ranked";
  return {
    kind: isSummary ? (isGroup ? "group" : "head") : isGroup ? "record" : "object",
    ...(isGroup && { result: [fields.section, measure, ...columns, dated, fields.currency].filter(Boolean).join("/") }),
    ...(columns.length > 0 && { subject: Object.fromEntries(columns.map((key) => [key, [fields[key] as string]])) }),
    ...(period && { period }),
  };
}

function isName(value: string): boolean {
  return (
    value.length <= MAX_NAME && /^(?:\d{4} )?\p{L}/u.test(value) && !/[.!?。]$|^(?:true|false|yes|no)$/i.test(value)
  );
}

/** The days from a value's first date to its last: "2026-03", "Q2 2026", "January to June 2026". */
function periodOf(value: string | undefined): Period | undefined {
  if (!value || value.length > MAX_NAME || !/\d{4}/.test(value)) return undefined;
  const dates = flatMap(readFigures(value, {}).figures, (figure) => dateOf(figure) ?? []);
  // "2024-25" and "03/04/2026" do not say for sure which days they are.
  if (
    dates.some(({ readings }) => readings.length > 1) ||
    /^\d{4}[-/–]\d\d$/.test(value) !== /^\d{4}[-/](?:0[1-9]|1[0-2])$/.test(value)
  )
    return undefined;
  const [first, last] = [dates[0], dates.at(-1)].map((date) => daysOf(date?.readings[0] ?? {}));
  if (!first || !last || first.from > last.to) return undefined;
  const [from = "", to = from] = describeDays({ from: first.from, to: last.to }).split(" to ");
  return { from, to };
}

// A table with a row for each month has no column of days.
function withMonth({ provenance, fields }: Evidence): Provenance | undefined {
  const period = provenance?.kind === "record" && !provenance.period ? periodOf(fields.month) : undefined;
  return period ? { ...(provenance as Provenance), period } : provenance;
}
