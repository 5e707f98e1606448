import type { Bar, Breakdown } from "@cip-feed/text/html";
import type { Evidence, FeedContent } from "../document/model.js";
import { shortened } from "../document/quote.js";
import { fieldValue } from "../query/formulas/field-term.js";
import { fieldInWords } from "../query/references/receipt.js";
import { dateFormat, writeNumber } from "../query/references/write-value.js";
import { provenanceOf } from "../verify/evidence/infer-provenance.js";

export type { Breakdown };

const MAX_CHARTS = 2;
const MAX_BARS = 12;
const MAX_COLUMNS = 36;
const PERIOD_KEYS: ReadonlySet<string> = new Set(["year", "quarter", "month", "week", "day", "hour"]);

/** The grouped results that the figures of an answer come from, ready to be drawn. */
export function breakdownsOf(
  { evidence }: Pick<FeedContent, "evidence">,
  sources: readonly { readonly id: string; readonly field?: string }[],
  locale = "en",
): Breakdown[] {
  const fieldsUsed = new Map(sources.toReversed().map(({ id, field }) => [id, field]));
  const results = new Map<string, Evidence[]>();
  for (const [index, provenance] of provenanceOf(evidence).entries()) {
    if (provenance.kind !== "group") continue;
    const block = { ...(evidence[index] as Evidence), provenance };
    const key = JSON.stringify([provenance.result, block.fields.currency, block.fields.unit]);
    if (!results.get(key)?.push(block)) results.set(key, [block]);
  }
  return [...results.values()]
    .flatMap((groups) => {
      const used = groups.filter(({ id }) => fieldsUsed.has(id));
      // One group alone is a narrow answer, and a chart of the others would distract from it.
      const isWanted = used.length > 1 || (used.length === 1 && used[0]?.provenance?.rank?.position === 1);
      return isWanted ? (breakdownOf(groups, fieldsUsed.get(used[0]?.id ?? ""), locale) ?? []) : [];
    })
    .slice(0, MAX_CHARTS);
}

function breakdownOf(groups: readonly Evidence[], used: string | undefined, locale: string): Breakdown | undefined {
  const { fields, provenance } = groups[0] as Evidence;
  const { measures = {} } = provenance ?? {};
  const amounts = Object.keys(fields).filter((key) => /^(?:total|average)_/.test(key) || Object.hasOwn(measures, key));
  const measure =
    [used, ...amounts].find((key) => key && !["count", "share"].includes(key) && amounts.includes(key)) ?? "count";
  const isName = (key: string): boolean => PERIOD_KEYS.has(key) || key === "weekday" || !!provenance?.subject?.[key];
  const keys = Object.keys(fields).filter(
    (key) => isName(key) && groups.some((group) => group.fields[key] !== fields[key]),
  );
  const isSeries = keys.length === 1 && PERIOD_KEYS.has(keys[0] as string);
  const inOrder = (a: Evidence, b: Evidence): number =>
    labelOf(a, keys).localeCompare(labelOf(b, keys), "en", { numeric: true });
  const shown = isSeries ? groups.toSorted(inOrder).slice(-MAX_COLUMNS) : groups.slice(0, MAX_BARS);
  const bars = shown.flatMap((group) => barOf(group, keys, measure, locale) ?? []);
  if (keys.length === 0 || bars.length < 2) return undefined;
  const all = provenance?.rank?.of ?? groups.length;
  const notes = [fields.currency ?? fields.unit, bars.length < all && `${bars.length} of ${all}`].filter(Boolean);
  const title = `${fieldInWords(measure)} by ${keys.map((key) => fieldInWords(key)).join(" and ")}`;
  return { title: shortened(notes.length > 0 ? `${title} (${notes.join(", ")})` : title), isSeries, bars };
}

function labelOf({ fields }: Evidence, keys: readonly string[]): string {
  return keys.map((key) => fields[key] ?? "").join(", ");
}

function barOf(group: Evidence, keys: readonly string[], measure: string, locale: string): Bar | undefined {
  const value = fieldValue(group, measure);
  if (value.type !== "number") return undefined;
  const label = labelOf(group, keys);
  const isMonth = /^\d{4}-(?:0[1-9]|1[0-2])$/.test(label);
  return {
    id: group.id,
    label: isMonth ? dateFormat(locale, { month: "short", year: "numeric" }).format(new Date(label)) : shortened(label),
    amount: writeNumber(value.number, locale, /\.\d\d$/.test(group.fields[measure] ?? "") ? 2 : 0, 2),
    value: value.number.toNumber(),
  };
}
