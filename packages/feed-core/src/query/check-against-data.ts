import Big from "big.js";
import { MAX_DOCUMENT_BYTES } from "../document/limits.js";
import type { Evidence, FeedContent } from "../document/model.js";
import { quote } from "../document/quote.js";
import type { EvidenceInput } from "../feed-document.js";
import type { EvidenceOptions } from "../tables/options.js";
import { overviewOfAsync } from "../tables/overview.js";
import { calculate } from "./formulas/calculate.js";
import { resultBlocks } from "./result/result-blocks.js";
import { isBadCall, runQuery } from "./run-query.js";
import { type OpenData, openData } from "./session/open-data.js";

/** Settings of `checkAgainstData`. They should be those that the document was made with. */
export interface DataCheckOptions {
  readonly dataOptions?: EvidenceOptions;
  /** Needed only where a mask changed what a block shows. */
  readonly maskCell?: (text: string) => string;
  readonly signal?: AbortSignal;
}

/** A block, or one of its fields, that the data does not give. */
export interface Mismatch {
  readonly id: string;
  readonly field?: string;
  readonly message: string;
}

/** What came of checking a document against its data. */
export interface DataCheck {
  /** How many blocks were compared with the data. */
  readonly checked: number;
  /** The blocks that do not come from the data: passages, guidance, and the results of other tools. */
  readonly unchecked: readonly string[];
  readonly mismatches: readonly Mismatch[];
}

type Fields = Readonly<Record<string, unknown>>;

/** These say something of the rows around a result, not of its own. */
const ASIDES = new Set(["near"]);

const LITERAL = /"[^"]*"|'[^']*'|(?<![\w.])\d*\.?\d+/g;

/** Runs a document's queries, calculations and overview again, and lists where the data gives another result. */
export async function checkAgainstData(
  document: Pick<FeedContent, "evidence" | "metadata" | "answer">,
  data: unknown,
  options: DataCheckOptions = {},
): Promise<DataCheck> {
  const { evidence } = document;
  const heads = evidence.filter(({ provenance }) => provenance?.call?.tool === "query" && provenance.call.input);
  const timeZone = document.metadata.time_zone;
  const opened = await openData(data, { ...options, timeZone });
  const mismatches: Mismatch[] = [];
  const checked = new Set<Evidence>();

  for (const [call, ownHeads] of groupBy(heads, ({ provenance }) => JSON.stringify(provenance?.call))) {
    const results = new Set(ownHeads.map(({ provenance }) => provenance?.result));
    const blocks = evidence.filter(
      (block) => ownHeads.includes(block) || (block.provenance?.result && results.has(block.provenance.result)),
    );
    const asked = JSON.parse(call) as { input: unknown; timeZone?: string };
    const own =
      asked.timeZone === timeZone ? opened : await openData(opened.handle, { ...options, timeZone: asked.timeZone });
    mismatches.push(...(await checkQuery(blocks, asked, own, options.signal)));
    for (const block of blocks) checked.add(block);
  }

  for (const block of evidence) {
    const fresh = recalculated(block, document);
    if (!fresh) continue;
    mismatches.push(...differences(block, fresh));
    checked.add(block);
  }

  const others = evidence.filter((block) => !checked.has(block) && mayBeOfOverview(block));
  if (others.length > 0) {
    const everything = {
      maxCharacters: MAX_DOCUMENT_BYTES,
      fill: true,
      tables: opened.inMemory,
      signal: options.signal,
    };
    const { blocks } = await overviewOfAsync(opened.prepared, everything);
    for (const block of others) {
      const found = checkOverviewBlock(block, others, blocks);
      // Nothing says that a block without provenance was made from the data.
      if (!block.provenance && found.length > 0) continue;
      mismatches.push(...found);
      checked.add(block);
    }
  }
  return {
    checked: checked.size,
    unchecked: evidence.filter((block) => !checked.has(block)).map(({ id }) => id),
    mismatches,
  };
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

async function checkQuery(
  blocks: readonly Evidence[],
  { input, timeZone }: { input: unknown; timeZone?: string },
  { tables }: OpenData,
  signal: AbortSignal | undefined,
): Promise<Mismatch[]> {
  // A list that stood under a key is called `data` when it is read from a file of its own.
  const call = tables.length === 1 ? { ...(input as object), table: null } : input;
  try {
    const fresh = resultBlocks(await runQuery(tables, call, { timeZone, signal }));
    return blocks.flatMap((block, at) =>
      differences(block, blocks.length === fresh.length ? fresh[at]?.fields : nearest(block, fresh)),
    );
  } catch (error) {
    if (!isBadCall(error)) throw error;
    return [{ id: (blocks[0] as Evidence).id, message: `Its query cannot be run on this data. ${error.message}` }];
  }
}

/** The fields that a calculation's formulas give. Unset where the document lacks a block or the date that they need. */
function recalculated(
  { provenance }: Evidence,
  document: Pick<FeedContent, "evidence" | "answer">,
): Fields | undefined {
  const formulas = provenance?.formulas;
  if (!formulas) return undefined;
  // The literals were judged when the call was made, against a question that may have been an earlier turn's.
  const question = Object.values(formulas).join(" ").match(LITERAL)?.join("; ");
  try {
    return calculate(formulas, { document, question, today: document.answer?.options.today }).fields;
  } catch (error) {
    if (isBadCall(error)) return undefined;
    throw error;
  }
}

function mayBeOfOverview({ type, provenance }: Evidence): boolean {
  if (!provenance) return type === "data" || type === "calc";
  return !provenance.call && provenance.kind !== "passage" && provenance.kind !== "calculation";
}

/** The fields of the block that has most of this one's values. */
function nearest({ fields, provenance }: Evidence, candidates: readonly EvidenceInput[]): Fields | undefined {
  const entries = Object.entries(fields);
  let best: Fields | undefined;
  let most = 0;
  for (const { fields: others, provenance: theirs } of candidates) {
    if (provenance && theirs?.kind !== provenance.kind) continue;
    const score = entries.reduce((sum, [key, value]) => sum + (others[key] === value ? 2 : Number(key in others)), 0);
    if (score > most) [best, most] = [others, score];
    if (score === 2 * entries.length) break;
  }
  return best;
}

/** Fields that the block lacks are no difference: they may have been private. */
function differences({ id, fields }: Evidence, fresh: Fields | undefined): Mismatch[] {
  if (!fresh) return [{ id, message: "The data gives no such block." }];
  return Object.entries(fields)
    .filter(([field, value]) => fresh[field] !== value && !ASIDES.has(field))
    .map(([field, value]) => {
      const now = fresh[field] === undefined ? "none" : quote(String(fresh[field]));
      return { id, field, message: `The document has ${quote(value)} for ${field}, but the data gives ${now}.` };
    });
}

function checkOverviewBlock(block: Evidence, shown: readonly Evidence[], fresh: readonly EvidenceInput[]): Mismatch[] {
  const isRest = Object.values(block.fields).some((value) => /^\(all (others|earlier)\)$/.test(value));
  if (!isRest) return differences(block, nearest(block, fresh));
  // The block for the groups that found no room is the sum of those groups.
  const isSibling = ({ provenance }: EvidenceInput): boolean => provenance?.result === block.provenance?.result;
  const listed = new Set(
    shown.filter((other) => other !== block && isSibling(other)).map((other) => nearest(other, fresh)),
  );
  const rest = fresh.filter((other) => isSibling(other) && !listed.has(other.fields));
  const sums = Object.entries(block.fields).map(([key, value]) => {
    if (!/^(count$|total_)/.test(key) || !/^-?[\d.]+$/.test(value)) return [key, value];
    const sum = rest.reduce((total, { fields }) => total.plus(String(fields[key] ?? 0)), new Big(0));
    return [key, sum.eq(value) ? value : sum.toFixed()];
  });
  return differences(block, Object.fromEntries(sums));
}
