import { counted } from "../document/counted.js";
import { FeedError, type FeedWarning } from "../errors.js";
import { FeedDocument } from "../feed-document.js";
import { tableSections } from "./aggregates/table-sections.js";
import { Budget } from "./budget.js";
import type { Section } from "./draft.js";
import { checkOptions, DEFAULT_CHARACTERS, type EvidenceOptions, MAX_BLOCKS } from "./options.js";
import { isNamed, type Table, tableOf, type Warn } from "./roles/table.js";
import { type Selection, selectBlocks } from "./select-blocks.js";
import { type Collection, outline } from "./shape/outline.js";
import { toPlain } from "./shape/plain-data.js";

/** Room for the notice, the headings and the summary, which the Markdown holds twice. */
const HEAD_CHARACTERS = 2_200;

/** What the summary tells a reader of each kind of warning. It holds no text from the data. */
const CAVEATS: ReadonlyMap<string, string> = new Map([
  ["value_left_out", "Values that could not be read are in no aggregate."],
  ["rows_skipped", "A record that is the total of the others is in no aggregate."],
  ["missing_amount", "Some records have no amount."],
  ["unmarked_amount", "Amounts marked as neither money out nor money in are in no total."],
  ["ambiguous_number", "A field of ambiguous numbers is not aggregated."],
  ["ambiguous_date", "A field of ambiguous dates is not aggregated."],
  ["too_many_fields", "Some fields are not aggregated."],
]);

/**
 * Turns any JSON value into a FEED document, with no model and the same ids for the same data. Each entity
 * becomes a block, and each list of records also gives exact totals, breakdowns and extremes as `calc` blocks.
 * Empty data gives a valid document without evidence, and the warning `no_data`.
 *
 * @throws FeedError `invalid_option`, `unknown_field`, `circular_data` or `data_too_deep`.
 */
export function evidenceFromData(data: unknown, options: EvidenceOptions = {}): FeedDocument {
  checkOptions(options);
  const { title = "Data", author, created, grounding, maxBlocks = MAX_BLOCKS } = options;
  const warnings: FeedWarning[] = [];
  const collections = outline(toPlain(data));
  const sections =
    options.aggregates === false ? [] : aggregate(collections, options, (warning) => warnings.push(warning));

  const head = HEAD_CHARACTERS + 2 * `${title}${author ?? ""}${created ?? ""}`.length;
  const budget = new Budget(maxBlocks, Math.min(options.maxCharacters ?? Infinity, DEFAULT_CHARACTERS) - head);
  const selection = selectBlocks(sections, collections, budget);
  const omissions = omissionsOf(selection, budget.cuts);
  const caveats = new Set(warnings.flatMap(({ code }) => CAVEATS.get(code) ?? []));
  const summary = [contentsOf(selection), ...omissions, ...caveats].join(" ");

  const doc = new FeedDocument({ title, author, created, grounding, summary });
  for (const block of [...selection.aggregates, ...selection.records]) doc.addEvidence(block);

  if (omissions.length > 0) warnings.push({ code: "evidence_truncated", message: omissions.join(" ") });
  if (selection.recordCount === 0) warnings.push({ code: "no_data", message: "The data holds no values." });
  for (const warning of warnings) options.onWarning?.(warning);
  return doc;
}

function aggregate(collections: readonly Collection[], options: EvidenceOptions, warn: Warn): Section[] {
  const tables = collections.filter(({ kind }) => kind !== "single").map((list) => tableOf(list, options, warn));
  checkNamedFields(tables, options);
  // The longest list is likely what the data is about; the lists within its records, and objects, come after it.
  const weight = ({ kind, records }: Table): number => (kind === "list" ? records.length : 0);
  return tables.toSorted((a, b) => weight(b) - weight(a)).flatMap((table) => tableSections(table, options, warn));
}

/** A misspelt field would otherwise give a document without its totals, and no sign of why. */
function checkNamedFields(tables: readonly Table[], { measures = [], groups = [], dateField }: EvidenceOptions): void {
  const fields = [...new Set(tables.flatMap(({ fields: names }) => names))];
  const given = [...measures, ...groups, ...(dateField === undefined ? [] : [dateField])];
  const unknown = given.find((name) => !fields.some((field) => isNamed(field, name)));
  if (unknown === undefined || tables.length === 0) return;
  throw new FeedError(
    "unknown_field",
    `No list of records has a field "${unknown}". The fields are: ${fields.slice(0, 30).join(", ")}.`,
  );
}

function contentsOf({ aggregates, recordCount }: Selection): string {
  if (recordCount === 0) return "The data holds no values.";
  return aggregates.length > 0 ? "Exact aggregates of the data, followed by its records." : "The records of the data.";
}

function omissionsOf({ aggregates, aggregatesCut, recordCount, recordsLeftOut }: Selection, cuts: number): string[] {
  const omissions: string[] = [];
  if (recordsLeftOut > 0)
    omissions.push(`Left out for lack of room: ${recordsLeftOut} of ${counted(recordCount, "record")}.`);
  if (aggregatesCut) omissions.push("Some aggregates were left out or merged for lack of room.");
  if (omissions.length > 0 && aggregates.length > 0) omissions.push("The aggregates shown cover every row.");
  if (cuts > 0) omissions.push(`Cut short: ${counted(cuts, "long value")}.`);
  return omissions;
}
