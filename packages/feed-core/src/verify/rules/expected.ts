import type { Claim } from "../claim.js";
import { type Block, type Fact, numberOf } from "../evidence/model.js";
import { fieldWordsOf, isDescribedAs, namesField, periodsOf, subjectsOf } from "../reading/attachment.js";
import { isIn } from "../reading/mentions.js";
import { isComparable } from "../support/match.js";
import { covers, namedBlocks } from "../support/values.js";

/** A fact that a figure may have been meant to state, with the parts of it that the statement names. */
export interface Expected {
  readonly fact: Fact;
  /** Its block is cited, or its subject or its period is named. */
  readonly isBlockMeant: boolean;
  readonly isFieldMeant: boolean;
  /** Facts of one tier fit the words equally well. */
  readonly tier: string;
}

const known = new WeakMap<Claim, readonly Expected[]>();

/** The facts that the words around a figure point to, whatever its value. The best fit is first. */
export function expectedFor(claim: Claim): readonly Expected[] {
  const found = known.get(claim) ?? findExpected(claim);
  known.set(claim, found);
  return found;
}

/** The best of them that is in the same field as another fact. */
export function expectedInstead(claim: Claim, fact: Fact | undefined): Fact | undefined {
  return expectedFor(claim).find((one) => one.fact.block !== fact?.block && one.fact.field.key === fact?.field.key)
    ?.fact;
}

function findExpected(claim: Claim): Expected[] {
  const { statement, targets } = claim;
  const { cited, sentence } = statement;
  const [subjects, periods] = [subjectsOf(claim), periodsOf(claim)];
  const { tied, near } = fieldWordsOf(claim);
  const names = subjects.own.some(({ isFirm }) => isFirm) ? subjects.own : subjects.possible;
  const scored = [...new Set([...cited, ...namedBlocks(statement)])].flatMap((block: Block) => {
    const isCited = cited.includes(block);
    const named = names.filter((mention) => isIn(mention, block)).length;
    const isInTime = block.isDated && periods.possible.some((period) => covers(period, block.period));
    const isUnnamed = block.subjectColumns.length > 0 ? named === 0 : names.some(({ isFirm }) => isFirm);
    if (!isCited && (isUnnamed || (block.isDated && !isInTime && periods.possible.length > 0))) return [];
    const blockFit = [named, isInTime ? 1 : block.isDated ? -1 : 0, Number(isCited && sentence.firm)];
    return block.facts.flatMap((fact) => {
      const { field, role, prose } = fact;
      if (role === "bound" || field.isFrame || field.key === "note" || !isComparable(claim, fact)) return [];
      const isFieldMeant = role === "value" && namesField(tied, field);
      const words = [...(prose?.terms ?? field.terms)].filter((term) => near.has(term)).length;
      const isPlain =
        !field.sense || field.sense === "total" || field.sense === "latest" || isDescribedAs(claim, field.sense);
      const distance = Math.abs(Math.log(Math.abs(numberOf(fact) / (targets[0]?.value ?? 0)))) || 0;
      const fit = [
        ...blockFit,
        Number(isPlain),
        Number(isFieldMeant),
        Number(role === "value"),
        Number(!!fact.readings[0]?.unit === !!targets[0]?.unit),
        words,
        -distance,
      ];
      return {
        fact,
        isFieldMeant,
        tier: `${named > 0} ${isInTime} ${isFieldMeant}`,
        isBlockMeant:
          (isCited && sentence.firm) ||
          named > 0 ||
          isInTime ||
          (isFieldMeant && !block.isDated && block.provenance.kind !== "passage"),
        fit,
      };
    });
  });
  return scored.sort((a, b) => compare(b.fit, a.fit));
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : (a[at] as number) > (b[at] as number) ? 1 : -1;
}
