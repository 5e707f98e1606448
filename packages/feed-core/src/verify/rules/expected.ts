import type { Claim } from "../claim.js";
import { type Fact, numberOf } from "../evidence/model.js";
import { once } from "../memo.js";
import { fieldWordsOf, isDescribedAs, namesField, periodsOf, subjectsOf } from "../reading/attachment.js";
import { isIn } from "../reading/mentions.js";
import { isComparable } from "../support/match.js";
import { covers, namedBlocks } from "../support/values.js";
import { countShared } from "../vocabulary.js";

/** A fact that a figure may have been meant to state, with the parts of it that the statement names. */
export interface Expected {
  readonly fact: Fact;
  /** Its block is cited, or its subject or its period is named. */
  readonly isBlockMeant: boolean;
  readonly isFieldMeant: boolean;
  /** Facts of one tier fit the words equally well. */
  readonly tier: number;
}

/** The facts that the words around a figure point to, whatever its value. The best fit is first. */
export const expectedFor = once(findExpected);

/** The best of them that is in the same field as another fact. */
export function expectedInstead(claim: Claim, fact: Fact | undefined): Fact | undefined {
  return expectedFor(claim).find((one) => one.fact.block !== fact?.block && one.fact.field.key === fact?.field.key)
    ?.fact;
}

function findExpected(claim: Claim): readonly Expected[] {
  const { statement, targets } = claim;
  const { cited, sentence } = statement;
  const subjects = subjectsOf(claim);
  const periods = periodsOf(claim);
  const { tied, near } = fieldWordsOf(claim);
  const names = subjects.own.some(({ isFirm }) => isFirm) ? subjects.own : subjects.possible;
  const hasFirmName = names.some(({ isFirm }) => isFirm);
  const scored: (Expected & { readonly fit: readonly number[] })[] = [];
  for (const block of new Set([...cited, ...namedBlocks(statement)])) {
    const isCited = cited.includes(block);
    const named = names.filter((mention) => isIn(mention, block)).length;
    const isInTime = block.isDated && periods.possible.some((period) => covers(period, block.period));
    const isUnnamed = block.subjectColumns.length > 0 ? named === 0 : hasFirmName;
    if (!isCited && (isUnnamed || (block.isDated && !isInTime && periods.possible.length > 0))) continue;
    for (const fact of block.facts) {
      const { field, role, prose } = fact;
      if (role === "bound" || field.isFrame || field.key === "note" || !isComparable(claim, fact)) continue;
      const isFieldMeant = role === "value" && namesField(tied, field);
      const isPlain =
        !field.sense || field.sense === "total" || field.sense === "latest" || isDescribedAs(claim, field.sense);
      const distance = Math.abs(Math.log(Math.abs(numberOf(fact) / (targets[0]?.value ?? 0)))) || 0;
      scored.push({
        fact,
        isFieldMeant,
        tier: (named > 0 ? 4 : 0) + (isInTime ? 2 : 0) + (isFieldMeant ? 1 : 0),
        isBlockMeant:
          (isCited && sentence.firm) ||
          named > 0 ||
          isInTime ||
          (isFieldMeant && !block.isDated && block.provenance.kind !== "passage"),
        fit: [
          named,
          isInTime ? 1 : block.isDated ? -1 : 0,
          Number(isCited && sentence.firm),
          Number(isPlain),
          Number(isFieldMeant),
          Number(role === "value"),
          Number(!!fact.readings[0]?.unit === !!targets[0]?.unit),
          countShared(prose?.terms ?? field.terms, near),
          -distance,
        ],
      });
    }
  }
  return scored.sort((a, b) => compare(b.fit, a.fit));
}

function compare(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return (a[at] as number) > (b[at] as number) ? 1 : -1;
  return 0;
}
