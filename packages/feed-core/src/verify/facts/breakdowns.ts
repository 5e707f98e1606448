import type { Block, Fact } from "./fact.js";

/** Breakdowns come first in a document, and only this many blocks are searched for them. */
const MAX_BLOCKS = 200;
const MAX_BREAKDOWNS = 8;

/** The runs of calculated blocks that give one measure for each category or month, as that measure's values. */
export function breakdownsOf(blocks: readonly Block[]): Fact[][] {
  const runs: Fact[][] = [];
  let last: string | undefined;
  for (const { evidence, facts } of blocks.slice(0, MAX_BLOCKS)) {
    const measure = facts.find(({ figure, isValue }) => isValue && figure.kind === "quantity");
    const [group, second] = Object.keys(evidence.fields);
    const kind = evidence.type === "calc" && measure?.field.key === second ? `${group} ${second}` : undefined;
    if (kind && kind !== last) runs.push([]);
    if (kind && measure) runs.at(-1)?.push(measure);
    last = kind;
  }
  return runs.filter((run) => run.length > 2).slice(0, MAX_BREAKDOWNS);
}
