import type { Evidence } from "../../document/model.js";
import type { Period, Provenance } from "../../document/provenance.js";
import { dayOfIso, daysOf, describeDays } from "../days.js";
import { isUnitKey } from "./fields.js";

const ISO_DATE = /^(\d{4})-(\d\d)(?:-(\d\d))?(?:$|[T ]\d)/;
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
    const [from, to] = [periodOf(fields.first_date)?.from, periodOf(fields.last_date)?.to];
    if (fields.record_count && from && to) spans.set(fields.section, { from, to });
  }
  return evidence.map((block) => withMonth(block) ?? infer(block, spans.get(block.fields.section)));
}

function infer({ type, fields }: Evidence, span: Period | undefined): Provenance {
  const keys = Object.keys(fields);
  const names = keys.filter((key) => !NOT_A_SUBJECT.has(key) && isName(fields[key] as string) && !isUnitKey(key));
  const columns = names.filter((key, at) => at === 0 || IDENTIFIER.test(fields[key] as string));
  const dates = keys.filter((key) => ISO_DATE.test(fields[key] as string));
  const isSummary =
    type === "calc" && fields.rank === undefined && keys.some((key) => key === "count" || SUMMARY_KEY.test(key));
  // A date under another key, such as `due`, is a value of the block and not the time that it covers.
  const dated = dates.find((key) => key === "date" || key === "month" || (!isSummary && key === "period"));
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

function periodOf(value: string | undefined): Period | undefined {
  const [written, year, month, day] = ISO_DATE.exec(value ?? "") ?? [];
  if (!written || Number.isNaN(dayOfIso(`${year}-${month}-${day ?? "01"}`))) return undefined;
  if (day) return { from: written.slice(0, 10), to: written.slice(0, 10) };
  const days = daysOf({ year: Number(year), month: Number(month) });
  const [from = "", to = ""] = days ? describeDays(days).split(" to ") : [];
  return { from, to };
}

// A table with a row for each month has no column of days.
function withMonth({ provenance, fields }: Evidence): Provenance | undefined {
  const period = provenance?.kind === "record" && !provenance.period ? periodOf(fields.month) : undefined;
  return period ? { ...(provenance as Provenance), period } : provenance;
}
