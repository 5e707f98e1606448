import type { CatalogueTable, Evidence } from "@feed/core";
import type { Part } from "../../grounded/question/queries-for.js";
import type { Operation, Reading } from "../../grounded/question/read-question.js";
import {
  amount,
  asText,
  capitalised,
  label,
  NAMES,
  periodInWords,
  reference,
  subjectInWords,
  unitOf,
} from "./wording.js";

const MOST_FIELDS = 6;
const RECORD_ORDERS: Partial<Record<Operation, string>> = {
  largest: "largest",
  smallest: "smallest",
  latest: "latest",
  earliest: "earliest",
  list: "latest",
};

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
  return [...paragraphs, ...combined(results, reading)].join(isBrief ? " " : "\n\n");
}

function wordResult(result: Result, reading: Reading, table: CatalogueTable): string {
  const { operation, group } = reading;
  const { part, head, rows } = result;
  const [scope, noun] = [scopeOf(result), nounOf(part, table)];
  if (head.fields.count === "0") return `I found no ${noun}s${scope} [${head.id}].`;
  const [measure = ""] = operation === "count" ? [] : part.measures;
  const by = label(group?.replace(/^.*:/, "") ?? "");
  if (operation === "distinct") {
    const key = Object.keys(head.fields).find((name) => name.startsWith("distinct_")) ?? "";
    return `The number of different ${by.replace(/(?<![aeiou])y$/, "ie")}s${scope} is ${reference(head, key)}.`;
  }
  const isMoney = isMoneyMoved(measure, table);
  if (!group && RECORD_ORDERS[operation]) return wordRecords(result, RECORD_ORDERS[operation], table);

  const op = operation === "average" ? "average" : "total";
  const list = rows.map((row) => `\n- ${wordGroup(row, group ?? "", op, measure)}`).join("");
  if (operation === "largest" || operation === "smallest") {
    const what = isMoney ? `Money ${measure}` : measure ? `Total ${label(measure)}` : `Number of ${noun}s`;
    return `${what} by ${by}${scope}, ${operation} first:\n${list}`;
  }
  const whole =
    operation === "average"
      ? `The average ${isMoney ? noun : label(measure)}${scope} is ${amount(head, keyOf(head, op, measure))}.`
      : wordTotal(result, table);
  const isCut = Number(head.fields.groups) > rows.length;
  return group ? `${whole} By ${by}${isCut ? ", in part" : ""}:\n${list}` : whole;
}

function wordRecords(result: Result, order: string, table: CatalogueTable): string {
  const { part, head, rows } = result;
  const [measure = ""] = part.measures;
  const isByValue = order === "largest" || order === "smallest";
  const noun = isByValue && !isMoneyMoved(measure, table) ? label(measure) : nounOf(part, table);
  const which =
    isByValue || table.dateColumn ? `The ${order}` : Number(head.fields.count) > rows.length ? "Some of the" : "The";
  const list = rows.map((row) => `\n- ${wordRecord(row, measure, table)}`).join("");
  return `${which} ${noun}${rows.length === 1 ? "" : "s"}${scopeOf(result)}:\n${list}`;
}

function isMoneyMoved(measure: string, { isLedger }: CatalogueTable): boolean {
  return isLedger && (measure === "spent" || measure === "received");
}

/** What one row is called. */
function nounOf({ measures }: Part, { isLedger, name }: CatalogueTable): string {
  if (isLedger) return { spent: "payment", received: "incoming payment" }[measures.join()] ?? "transaction";
  return /(?:^|[._ -])(?!rows)([a-z]{2,}[^\W\d_aeisu])s$/i.exec(name)?.[1] ?? "record";
}

/** How the question was read. Where it gave no period, the rows' own stands in. */
function scopeOf({ part, head }: Result, measure?: string): string {
  const period =
    part.period ?? (part.query.measures && head.fields.count !== "0" ? head.provenance?.period : undefined);
  // Different tests of a laboratory each have a head of their own.
  const own = Object.entries(head.provenance?.subject ?? {})
    .filter(([column]) => column !== "flow" && !part.subjects.some((subject) => subject.column === column))
    .map(([, values]) => `for ${asText(values.join(", "))}`);
  return [
    ...part.subjects.map((subject) => subjectInWords(subject, measure)),
    ...own,
    ...(period ? [periodInWords(period)] : []),
  ]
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
  if (shown.length === 0)
    return `I found ${reference(head, "count")} ${nounOf(part, table)}${head.fields.count === "1" ? "" : "s"}${scope}.`;
  return shown
    .map(({ measure, key }) =>
      isMoneyMoved(measure, table)
        ? `You ${measure} ${amount(head, key)}${scopeOf(result, measure)}.`
        : `The total ${label(measure).replace(/^total /, "")}${scope} is ${amount(head, key)}.`,
    )
    .join(" ");
}

function wordGroup(row: Evidence, group: string, op: string, measure: string): string {
  const name = group.replace(/^.*:/, "");
  const key = keyOf(row, op, measure);
  const share = row.fields.share && op === "total" && !group.includes(":") ? ` (${reference(row, "share")})` : "";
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
  const [name] = [...texts.filter((text) => NAMES.test(text)), ...groups, ...texts].filter(has);
  const numbers = isLedger
    ? ["spent", "received"]
    : columns.filter(({ type }) => type === "number").map((column) => column.name);
  const values = (has(measure) ? [measure] : numbers.filter(has).slice(0, MOST_FIELDS)).map(
    // A row's currency or unit is that of its first number, and perhaps not of a rate or a count beside it.
    (key) =>
      `${key === measure ? "" : `${label(key)} `}${isLedger || key === (mainMeasure ?? numbers[0]) ? amount(row, key) : reference(row, key)}`,
  );
  const moved = isLedger && values.length === 0 ? ["flow"].filter(has).map((key) => reference(row, key)) : [];
  const heading = [name, dateColumn].filter(has).map((key) => reference(row, key));
  return capitalised([heading.join(", "), [...values, ...moved].join(", ")].filter(Boolean).join(": "));
}

/** The difference or the sum of two results in the same unit. */
function combined(results: readonly Result[], { operation, isComparison, subjects, periods }: Reading): string[] {
  const [first, second] = results;
  if (!first || !second || results.length > 2 || first.part === second.part) return [];
  if (operation !== "total" && operation !== "average" && operation !== "count") return [];
  const keys =
    operation === "count" ? ["count"] : first.part.measures.map((measure) => keyOf(first.head, operation, measure));
  const [key, other] = keys.filter((name) => Number(first.head.fields[name]) && Number(second.head.fields[name]));
  if (!key || unitOf(first.head, key) !== unitOf(second.head, key)) return [];
  const [a, b] = [`${first.head.id}.${key}`, `${second.head.id}.${key}`];
  const written = (formula: string): string => (key === "count" ? formula : amount(first.head, key, formula));
  if (isComparison) return [`The difference${other ? " in spending" : ""} is ${written(`{{abs(${a} - ${b})}}`)}.`];
  // Parts of names, and periods, may cover the same rows twice.
  const canAdd = operation !== "average" && !other && periods.length < 2 && subjects.every(({ isWhole }) => isWhole);
  return canAdd ? [`Together that is ${written(`{{${a} + ${b}}}`)}.`] : [];
}
