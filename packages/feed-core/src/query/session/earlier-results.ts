import type { Evidence } from "../../document/model.js";
import type { PreparedData } from "../../tables/prepared-data.js";
import { fingerprint } from "../fingerprint.js";
import { resultBlocks } from "../result/result-blocks.js";
import { isBadCall, runQuery } from "../run-query.js";
import type { RequestEvidence } from "./request-evidence.js";
import type { KeptResult } from "./session-state.js";

/** An earlier query may have to be run again to learn whether its data changed, so only the newest few are kept. */
const MOST_QUERIES = 12;

const REMEMBERED_RESULTS = 2000;

/** The fingerprints of results that some prepared data gave. It never changes, so it would give them again. */
const given = new WeakMap<PreparedData, Set<string>>();

function fingerprintOf({ input, blocks }: KeptResult, timeZone: string | undefined): string {
  return fingerprint(JSON.stringify([input, timeZone, blocks.map(({ fields }) => fields)]));
}

/** Spares the next turn on the same prepared data the queries of this one. A database is always asked again. */
export function rememberResults(results: readonly KeptResult[], { data, options }: RequestEvidence): void {
  if (data.inMemory.length === 0 || data.external.length > 0) return;
  const known = given.get(data.prepared) ?? new Set();
  given.set(data.prepared, known);
  if (known.size > REMEMBERED_RESULTS) known.clear();
  for (const result of results)
    if (result.tool === "query" && !result.isOwnTool) known.add(fingerprintOf(result, options.timeZone));
}

function sameFields(some: readonly Pick<Evidence, "fields">[], others: readonly Pick<Evidence, "fields">[]): boolean {
  const text = (blocks: typeof some): string => JSON.stringify(blocks.map(({ fields }) => fields));
  return text(some) === text(others);
}

/** The results of earlier turns that the present data and sources still give. Calculations are judged later. */
export async function resultsThatHold({ earlier, options, data, passages }: RequestEvidence): Promise<KeptResult[]> {
  const { timeZone, signal } = options;
  const hasData = options.data !== undefined;
  const newest = earlier.results.filter(({ tool, isOwnTool }) => tool === "query" && !isOwnTool).slice(-MOST_QUERIES);
  const holds = async (result: KeptResult): Promise<boolean> => {
    const { tool, isOwnTool, blocks } = result;
    if (isOwnTool || tool === "calculate") return true;
    if (tool === "search") {
      const isInSources = (block: Evidence): boolean =>
        passages?.passages.some(
          (passage) =>
            passage.provenance.passage.start === block.provenance?.passage?.start && sameFields([passage], [block]),
        ) ?? false;
      return options.sources === undefined || blocks.every(isInSources);
    }
    if (!hasData || !newest.includes(result)) return !hasData;
    if (data.external.length === 0 && given.get(data.prepared)?.has(fingerprintOf(result, timeZone))) return true;
    try {
      return sameFields(resultBlocks(await runQuery(data.tables, result.input, { timeZone, signal })), blocks);
    } catch (error) {
      if (isBadCall(error)) return false;
      throw error;
    }
  };
  const kept: KeptResult[] = [];
  for (const result of earlier.results) if (await holds(result)) kept.push(result);
  return kept;
}

/** Puts earlier results into the document under their ids. A calculation needs every block that it was made from. */
export function restore(results: readonly KeptResult[], { register, earlier, today }: RequestEvidence): KeptResult[] {
  return results.filter(({ blocks }) => {
    const formulas = blocks.flatMap(({ provenance }) => Object.values(provenance?.formulas ?? {})).join(" ");
    const isOutOfDate = /\btoday\b/i.test(formulas) && earlier.today !== today;
    const hasSources = (formulas.match(/\bE\d+/g) ?? []).every((id) => register.has(id));
    return !isOutOfDate && hasSources && register.canRestore(blocks) && register.add(blocks).length > 0;
  });
}
