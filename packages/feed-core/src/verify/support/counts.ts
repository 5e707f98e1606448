import { DAY, flatMap, stemOf } from "@cip-feed/text";
import { type Claim, type Support, supportOf } from "../claim.js";
import type { Block } from "../evidence/model.js";
import { contextOf, fieldWordsOf } from "../reading/attachment.js";
import { isTimeWord } from "../vocabulary.js";
import { factOperand } from "./operands.js";
import { namedBlocks } from "./values.js";

/** Whether a figure is a whole number of things. The "hours" of "those three hours" may be things too. */
export function isCountLike({ figure, targets }: Claim): boolean {
  if (figure.kind !== "quantity" || figure.hedge || figure.form === "fraction") return false;
  return targets.some(({ value, unit, step }) => step === 1 && value >= 0 && (!unit || unit.dimension === "multiple"));
}

/** What a figure may be the number of: the items that it introduces, the names that it lists, or the records that it cites or names. */
export function countSupports(claim: Claim, neighbours: readonly Claim[]): Support[] {
  // The records of "over the three days" are days.
  const isOfDays = claim.targets.some(
    ({ unit, step }) => step === 1 && unit?.dimension === "duration" && unit.factor >= DAY,
  );
  const isOfCited =
    isOfDays &&
    claim.statement.cited.every(({ isDated, subjectColumns }) => isDated || subjectColumns.some(isTimeWord));
  if (!isCountLike(claim) && !(isOfCited && claim.statement.cited.length === claim.targets[0]?.value)) return [];
  const { statement, targets } = claim;
  const count = targets[0]?.value;
  const found: Support[] = [];
  const add = (size: number, what: string, blocks: readonly Block[] = []): void => {
    const facts = flatMap(blocks, (block) => block.facts.find((fact) => factOperand(fact)) ?? block.facts[0] ?? []);
    if (size === count && size > 1) found.push({ operation: "count", formula: `count of ${what}`, facts });
  };
  add(statement.sentence.items, "the items listed");
  for (const { mentions } of contextOf(statement).slice(0, 2)) {
    add(new Set(mentions.filter(({ isFirm }) => isFirm).map(({ labels }) => labels[0])).size, "the names given");
  }
  const isRecord = ({ provenance: { kind } }: Block): boolean => kind === "record" || kind === "group";
  const cited = statement.cited.filter(isRecord);
  add(cited.length, "the blocks cited", cited);
  const listed = new Set(
    flatMap(neighbours, (other) =>
      other.statement.sentence.line.kind === "paragraph" ? [] : (supportOf(other)?.fact?.block ?? []),
    ),
  );
  add(listed.size, "the items listed");
  // "Five categories" counts the blocks of a result, if it is by category.
  const { nouns } = fieldWordsOf(claim);
  const isOfNoun = ({ subjectColumns, evidence, provenance }: Block): boolean =>
    [...subjectColumns, evidence.fields.section, provenance.table].some(
      (name) => name && nouns.includes(stemOf(name.toLowerCase())),
    );
  const named = namedBlocks(statement).filter(isRecord);
  const results = new Set([...cited, ...named].map(({ siblings }) => siblings));
  for (const siblings of results) {
    if (siblings[0] && isOfNoun(siblings[0]) && siblings[0].provenance.complete !== false)
      add(siblings.length, "the blocks of its kind", siblings.slice(0, 1));
    const own = named.filter(
      (block) =>
        block.siblings === siblings && block.provenance.kind === "record" && block.provenance.complete !== false,
    );
    add(own.length, "the records named", own);
  }
  return found;
}
