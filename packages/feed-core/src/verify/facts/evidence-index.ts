import type { Conventions } from "@cip-feed/text";
import { append, HISTORY_WORDS, shapeOf } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import type { VerifyOptions } from "../../document/verify-options.js";
import { readBlock, type Shared } from "./blocks.js";
import { breakdownsOf } from "./breakdowns.js";
import { conventionsOf } from "./conventions.js";
import type { Block, Fact, Field, Label } from "./fact.js";
import { readField } from "./fields.js";
import { buildLookup, type Lookup } from "./lookup.js";
import { termSet } from "./terms.js";

/** A document's evidence, read once and arranged for lookup. */
export interface EvidenceIndex {
  readonly conventions: Conventions;
  readonly blocks: ReadonlyMap<string, Block>;
  readonly facts: readonly Fact[];
  readonly lookup: Lookup;
  /** It has so many figures that something in it is close to any round number. */
  readonly isLarge: boolean;
  /** How many calendar months its dates fall in, which is what a monthly average is over. */
  readonly months: number;
  /** It has several dates, earlier values, or words for a run of events. */
  readonly hasHistory: boolean;
  /** The times whose key names weekdays, if they are few. */
  readonly scheduled: readonly Fact[];
  /** The values of one measure by category or by month, in the order of their blocks. */
  readonly breakdowns: readonly (readonly Fact[])[];
  readonly labelsByTerm: ReadonlyMap<string, readonly Label[]>;
  readonly fieldsByTerm: ReadonlyMap<string, readonly Field[]>;
  readonly blocksByTerm: ReadonlyMap<string, readonly Block[]>;
  readonly identifiersByShape: ReadonlyMap<string, readonly Fact[]>;
}

const LARGE = 100;
const HISTORY_TERMS = [...termSet(HISTORY_WORDS)];

const cache = new WeakMap<readonly Evidence[], { key: string; index: EvidenceIndex }>();

/** Indexes evidence, or returns the index that was last made of it with these options. */
export function indexEvidence(evidence: readonly Evidence[], options: VerifyOptions): EvidenceIndex {
  const key = JSON.stringify([evidence.length, options.locale, options.aliases]);
  const known = cache.get(evidence);
  if (known?.key === key) return known.index;
  const index = buildIndex(evidence, options);
  cache.set(evidence, { key, index });
  return index;
}

function buildIndex(evidence: readonly Evidence[], { locale, aliases }: VerifyOptions): EvidenceIndex {
  const fields = new Map<string, Field>();
  const labels = new Map<string, Label>();
  const shared: Shared = {
    conventions: conventionsOf(locale),
    fieldOf: (key: string): Field => getOrMake(fields, key, () => readField(key, aliases)),
    labelOf: (text: string, terms: readonly string[]): Label =>
      getOrMake(labels, terms.join(" "), () => ({ text, terms, fields: new Set(), blocks: [] })),
  };
  const blocks = evidence.map((item, position) => readBlock(item, position, shared));
  const facts = blocks.flatMap((block) => block.facts);
  return {
    conventions: shared.conventions,
    blocks: new Map(blocks.map((block) => [block.evidence.id, block])),
    facts,
    lookup: buildLookup(facts),
    isLarge: facts.length > LARGE,
    months: new Set(
      facts.flatMap(({ figure }) =>
        figure.kind === "date" && figure.readings[0]?.month
          ? `${figure.readings[0].year}-${figure.readings[0].month}`
          : [],
      ),
    ).size,
    hasHistory:
      facts.filter(({ figure }) => figure.kind === "date" || figure.kind === "weekdays").length > 1 ||
      [...fields.values(), ...blocks].some(({ terms }) => HISTORY_TERMS.some((term) => terms.has(term))),
    scheduled: facts.filter(({ field, figure }) => field.days && figure.kind === "time").slice(0, 64),
    breakdowns: breakdownsOf(blocks),
    labelsByTerm: groupBy(labels.values(), (label) => new Set(label.terms)),
    fieldsByTerm: groupBy(fields.values(), (field) => field.terms),
    blocksByTerm: groupBy(blocks, (block) => block.terms),
    identifiersByShape: groupBy(facts, ({ figure }) => (figure.kind === "identifier" ? [shapeOf(figure.key)] : [])),
  };
}

function getOrMake<V>(known: Map<string, V>, key: string, make: () => V): V {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function groupBy<T>(items: Iterable<T>, keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) for (const key of keysOf(item)) append(groups, key, item);
  return groups;
}
