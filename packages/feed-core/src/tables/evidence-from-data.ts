import { FeedDocument } from "../feed-document.js";
import { DEFAULT_CHARACTERS, type EvidenceOptions } from "./options.js";
import { overviewOf } from "./overview.js";
import { prepareData } from "./prepare-data.js";

/** Room for the notice, the headings and the summary, which the Markdown holds twice. */
const HEAD_CHARACTERS = 2_200;

/** What the summary tells a reader of each kind of warning. It holds no text from the data. */
const CAVEATS: ReadonlyMap<string, string> = new Map([
  ["value_left_out", "Values that could not be read are in no aggregate."],
  ["rows_skipped", "A record that states a total or a balance is in no aggregate."],
  ["missing_amount", "Some records have no amount."],
  ["unmarked_amount", "Amounts marked as neither money out nor money in are in no total."],
  ["unknown_fee", "Fees are totalled apart from what was spent."],
  ["not_reconciled", "The amounts disagree with a balance or total in the data."],
  ["ambiguous_number", "A field of ambiguous numbers is not aggregated."],
  ["ambiguous_date", "A field of ambiguous dates is not aggregated."],
  ["too_many_fields", "Some fields are not aggregated."],
]);

/**
 * Turns any JSON value, or prepared data, into a FEED document, with no model and the same ids for the same data.
 * Each entity becomes a block, and each list of records also gives exact totals, breakdowns and extremes as `calc`
 * blocks. Empty data gives a valid document without evidence, and the warning `no_data`.
 *
 * @throws FeedError `invalid_option`, `unknown_field`, `circular_data` or `data_too_deep`.
 */
export function evidenceFromData(data: unknown, options: EvidenceOptions = {}): FeedDocument {
  const { title = "Data", author, created, grounding, maxBlocks, aggregates, onWarning } = options;
  const prepared = prepareData(data, { ...options, onWarning: undefined });
  const head = HEAD_CHARACTERS + 2 * `${title}${author ?? ""}${created ?? ""}`.length;
  const maxCharacters = Math.min(options.maxCharacters ?? Infinity, DEFAULT_CHARACTERS) - head;
  const { blocks, omissions } = overviewOf(prepared, { maxBlocks, maxCharacters, aggregates, fill: true });

  const warnings = aggregates === false ? [] : [...prepared.warnings];
  const caveats = new Set(warnings.flatMap(({ code }) => CAVEATS.get(code) ?? []));
  const isEmpty = blocks.length === 0 && omissions.length === 0;
  const hasAggregates = blocks.some(({ type }) => type === "calc");
  const contents = hasAggregates
    ? "Exact aggregates of the data, followed by its records."
    : "The records of the data.";
  const summary = [isEmpty ? "The data holds no values." : contents, ...omissions, ...caveats].join(" ");
  const doc = new FeedDocument({ title, author, created, grounding, summary });
  for (const block of blocks) doc.addEvidence(block);

  if (omissions.length > 0) warnings.push({ code: "evidence_truncated", message: omissions.join(" ") });
  if (isEmpty) warnings.push({ code: "no_data", message: "The data holds no values." });
  for (const warning of warnings) onWarning?.(warning);
  return doc;
}
