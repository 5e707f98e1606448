import { type Claim, type Support, stating, supportOf } from "../claim.js";
import type { Fact } from "../evidence/model.js";
import { fieldWordsOf, namesBlock, namesField } from "../reading/attachment.js";
import { closeness, isPassage } from "../reading/passage-fit.js";
import { convert } from "./match.js";
import { isPeriodName } from "./values.js";

/** The facts that a figure may state, those that the statement names and that it gives exactly first. */
export function bestFirst(claim: Claim, facts: readonly Fact[]): Support[] {
  if (facts.length < 2) return facts.map(stating);
  const { near } = fieldWordsOf(claim);
  const fitOf = (fact: Fact): number => {
    const { block, field, role, readings } = fact;
    const isExact = readings.some(({ value, unit }) =>
      claim.targets.some((target) => Math.abs(target.value) === Math.abs(convert(value, unit, target.unit))),
    );
    const fits = [
      namesBlock(claim, block),
      isExact,
      role === "value",
      block.subjectColumns.length > 0,
      namesField(near, field),
    ];
    const shared = isPassage(block) ? [...near].filter((term) => closeness(fact, term) > 1).length : 0;
    return fits.reduce((sum, fit) => sum * 2 + Number(fit), 0) + shared / (shared + 1);
  };
  return facts
    .map((fact) => ({ fact, fit: fitOf(fact) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ fact }) => stating(fact));
}

/** Whether a figure is the name, month or year of what is being talked about, and no claim of its own. */
export function isBackground(claim: Claim, fact: Fact | undefined): boolean {
  const { figure, statement } = claim;
  if (figure.kind === "identifier" || isPeriodName(claim) || fact?.role === "bound") return true;
  return (
    fact?.role === "text" && statement.wording.mentions.some(({ from, to }) => from <= figure.from && figure.to <= to)
  );
}

// A value that the answer has already given with its citation, or code has put in, need not be cited again.
export function isRestated({ statement }: Claim, { block }: Fact): boolean {
  return (
    statement.claims.some((other) => supportOf(other)?.term) ||
    (block.provenance.kind !== "passage" && statement.grounds.cited.has(block.evidence.id))
  );
}
