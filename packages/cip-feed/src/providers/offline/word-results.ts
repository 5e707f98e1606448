import type { CatalogueTable, Evidence } from "@feed/core";
import type { Part } from "../../grounded/question/queries-for.js";
import type { Reading } from "../../grounded/question/read-question.js";
import { amount, asText, capitalised, label, periodInWords, reference, subjectInWords, unitOf } from "./wording.js";

const MOST_FIELDS = 6;

/** A head block of a part's result, with the groups or records under it. */
export interface Result {
  readonly part: Part;
  readonly head: Evidence;
  readonly rows: readonly Evidence[];
}

/** The results of a question's queries as sentences or short lists, each saying what it covers. */
export function wordResults(results: readonly Result[], reading: Reading, table: CatalogueTable): string {
  const paragraphs = results.map((result) => wordResult(result, reading, table));
  const isBrief = paragraphs.every((paragraph) => !paragraph.includes("\n"));
  return [...paragraphs, ...difference(results, reading)].join(isBrief ? " " : "\n\n");
}

function wordResult(result: Result, { operation, group }: Reading, table: CatalogueTable): string {
  const { part, head, rows } = result;
  const scope = scopeOf(result);
  const [measure = "", noun] = [part.measures[0], nounOf(result, table)];
  if (head.fields.count === "0") return `I found no ${noun}${scope} [${head.id}].`;
  const list = (lines: readonly string[]): string => `\n\n${lines.map((line) => `- ${line}`).join("\n")}`;
  const what = table.isLedger && ["spent", "received"].includes(measure) ? `amount ${measure}` : label(measure);
  const groups = (): string[] => rows.map((row) => wordGroup(row, group ?? "", measure));
  const by = label(group?.replace(/^.*:/, "") ?? "");

  if (operation === "count") return `Number of ${noun}${scope}: ${reference(head, "count")}.`;
  if (operation === "average")
    return `The average ${what}${scope} is ${amount(head, keyOf(head, "average", measure))}.`;
  if (operation === "total" || (operation === "breakdown" && !group)) return wordTotal(result, table);
  if (operation === "breakdown") {
    const isCut = Number(head.fields.groups) > rows.length;
    return `${wordTotal(result, table)} By ${by}${isCut ? ", in part" : ""}:${list(groups())}`;
  }
  const records = (): string[] => rows.map((row) => wordRecord(row, measure, table));
  const order = {
    largest: "largest",
    smallest: "smallest",
    latest: "latest",
    list: table.dateColumn ? "latest" : "first",
  }[operation];
  if (group) return `By ${by}, the ${order} total ${what}${scope}:${list(groups())}`;
  const isRanked = operation === "largest" || operation === "smallest";
  return `The ${order} ${isRanked ? `by ${what}` : `of the ${noun}`}${scope}:${list(records())}`;
}

function nounOf({ part }: Result, { isLedger }: CatalogueTable): string {
  if (!isLedger) return "records";
  return { spent: "payments", received: "incoming payments" }[part.measures.join()] ?? "transactions";
}

/** How the question was read. Where it gave no period, the rows' own stands in. */
function scopeOf({ part, head }: Result): string {
  const period =
    part.period ?? (part.query.measures && head.fields.count !== "0" ? head.provenance?.period : undefined);
  // Different tests of a laboratory each have a head of their own.
  const own = Object.entries(head.provenance?.subject ?? {})
    .filter(([column]) => column !== "flow" && !part.subjects.some((subject) => subject.column === column))
    .map(([, values]) => `for ${asText(values.join(", "))}`);
  return [...part.subjects.map(subjectInWords), ...own, ...(period ? [periodInWords(period)] : [])]
    .map((words) => ` ${words}`)
    .join("");
}

function keyOf({ fields, provenance }: Evidence, op: string, measure: string): string {
  const typed = Object.entries(provenance?.measures ?? {}).find(
    ([, each]) => each.op === op && each.of === measure,
  )?.[0];
  return typed ?? Object.keys(fields).find((key) => key === `${op}_${measure}`) ?? "count";
}

function wordTotal(result: Result, table: CatalogueTable): string {
  const { part, head } = result;
  const scope = scopeOf(result);
  const totals = part.measures
    .map((measure) => ({ measure, key: keyOf(head, "total", measure) }))
    .filter(({ key }) => key !== "count");
  const moved = totals.filter(({ key }) => Number(head.fields[key]) !== 0);
  const shown = moved.length > 0 ? moved : totals.slice(0, 1);
  if (shown.length === 0) return `Number of ${nounOf(result, table)}${scope}: ${reference(head, "count")}.`;
  return shown
    .map(({ measure, key }) =>
      table.isLedger && ["spent", "received"].includes(measure)
        ? `You ${measure} ${amount(head, key)}${scope}.`
        : `The total ${label(measure)}${scope} is ${amount(head, key)}.`,
    )
    .join(" ");
}

function wordGroup(row: Evidence, group: string, measure: string): string {
  const name = group.replace(/^.*:/, "");
  const key = keyOf(row, "total", measure);
  const share = row.fields.share && !group.includes(":") ? ` (${reference(row, "share")})` : "";
  return `${row.fields[name] ? reference(row, name) : "(blank)"}: ${key === "count" ? reference(row, key) : amount(row, key)}${share}`;
}

/** A record's name and date, then the column that was asked for, or else its numbers. */
function wordRecord(
  row: Evidence,
  measure: string,
  { columns, dateColumn, isLedger, mainMeasure, groups }: CatalogueTable,
): string {
  const has = (name: string | undefined): name is string => name !== undefined && Boolean(row.fields[name]);
  const texts = columns.filter(({ type }) => type === "text").map(({ name }) => name);
  const [name] = [...Object.keys(row.provenance?.subject ?? {}), ...groups, ...texts].filter(has);
  const numbers = isLedger
    ? ["spent", "received"]
    : columns.filter(({ type }) => type === "number").map((column) => column.name);
  const values = (has(measure) ? [measure] : numbers.filter(has).slice(0, MOST_FIELDS)).map(
    (key) =>
      `${label(key)} ${isLedger || key === mainMeasure || key === measure ? amount(row, key) : reference(row, key)}`,
  );
  const moved = isLedger && values.length === 0 ? ["flow"].filter(has).map((key) => reference(row, key)) : [];
  const heading = [name, dateColumn].filter(has).map((key) => reference(row, key));
  return capitalised([heading.join(", "), [...values, ...moved].join(", ")].filter(Boolean).join(": "));
}

/** Of two totals, averages or counts in the same unit. */
function difference(results: readonly Result[], { operation }: Reading): string[] {
  const [first, second] = results;
  if (!first || !second || results.length > 2 || first.part === second.part) return [];
  if (operation !== "total" && operation !== "average" && operation !== "count") return [];
  const keys =
    operation === "count" ? ["count"] : first.part.measures.map((measure) => keyOf(first.head, operation, measure));
  const [key, other] = keys.filter((name) => Number(first.head.fields[name]) && Number(second.head.fields[name]));
  if (!key || other || unitOf(first.head, key) !== unitOf(second.head, key)) return [];
  const formula = `{{abs(${first.head.id}.${key} - ${second.head.id}.${key})}}`;
  return [`The difference is ${key === "count" ? formula : amount(first.head, key, formula)}.`];
}
