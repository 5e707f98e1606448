import type { Figure } from "@cip-feed/text";
import type { Block, Fact } from "../facts/fact.js";
import { MAX_CANDIDATES } from "../facts/lookup.js";
import { matches } from "../match/match.js";
import type { Check, Setting } from "./check.js";
import type { Mention } from "./mentions.js";
import { clauseAround, type Passage } from "./passage.js";

/** A stretch of a passage. */
export interface Stretch {
  readonly passage: Passage;
  readonly from: number;
  readonly to: number;
}

/** The header cell above a figure in a table. */
export function columnOf(
  { header, passage }: Pick<Setting, "header" | "passage">,
  figure: Figure,
): Stretch | undefined {
  const at = header?.passage.clauses.indexOf(passage.clauses[figure.from] ?? 0) ?? -1;
  if (!header || at < 0) return undefined;
  const [from, to] = clauseAround(header.passage, at);
  return { passage: header.passage, from, to };
}

/** The mentions in the header cell above a figure. */
export function columnMentions({ setting, figure }: Check): Mention[] {
  const column = columnOf(setting, figure);
  return column?.passage.mentions.filter(({ from }) => from >= column.from && from < column.to) ?? [];
}

/** All that may be a figure's subject: what its statement names, or else what the text that leads up to it does. */
export function subjectsOf(check: Check): readonly Mention[] {
  const { passage, previous, leadIn, header } = check.setting;
  const own = header ? [...passage.mentions, ...columnMentions(check)] : passage.mentions;
  const carried = own.some(({ strong, date }) => strong && !date) ? [] : (previous?.passage.mentions ?? []);
  return leadIn || carried.length > 0 ? [...own, ...carried, ...(leadIn?.passage.mentions ?? [])] : own;
}

/** The blocks that mentions name, the earliest of each label first. */
export function blocksNamed(mentions: readonly Mention[], most: number = MAX_CANDIDATES): Block[] {
  const blocks = new Set<Block>();
  for (const { labels } of mentions) {
    for (const label of labels)
      for (const block of label.blocks.slice(0, Math.ceil(most / labels.length))) blocks.add(block);
  }
  return [...blocks];
}

/** The facts of some blocks. A block of thousands of figures gives its first ones; the lookup finds the rest. */
export function factsOf(blocks: readonly Block[]): Fact[] {
  const facts: Fact[] = [];
  for (const block of blocks)
    for (const fact of block.facts.length > MAX_CANDIDATES ? block.facts.slice(0, MAX_CANDIDATES) : block.facts)
      facts.push(fact);
  return facts;
}

/** Whether another figure of the statement gives a fact's value. */
export function isStated(fact: Fact, check: Check, setting: Setting = check.setting): boolean {
  const isCounted = check.nouns.includes(fact.field);
  return setting.checks.some(
    (other) =>
      other !== check &&
      matches(other.figure, other.targets, fact) &&
      (!fact.isValue || !isInName(other)) &&
      (!isCounted || mayCount(other, fact)),
  );
}

// The 2 of "Model 2" gives no value.
function isInName({ figure, targets, setting }: Check): boolean {
  const isWithin = ({ from, to, terms }: Mention): boolean =>
    terms.length > 1 && from <= figure.from && figure.to <= to;
  return figure.kind === "quantity" && !targets[0]?.unit && setting.passage.mentions.some(isWithin);
}

// A figure that counts something else, or is one of a pair, does not give a count of this field.
function mayCount({ nouns, figure }: Check, { field }: Fact): boolean {
  return nouns.length > 0 ? nouns.includes(field) : !(figure.kind === "quantity" && figure.partner);
}
