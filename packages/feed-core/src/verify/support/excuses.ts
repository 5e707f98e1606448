import type { Claim, Doubt } from "../claim.js";
import { narrativeOf } from "../evidence/narrative.js";
import { isBare, isDescribedAs } from "../reading/attachment.js";
import { hasCue } from "../reading/clauses.js";
import { isPassage } from "../reading/passage-fit.js";
import { isTelling } from "./coincidence.js";
import { isCountLike } from "./counts.js";
import { isInQuestion, isNumberOfName, isRuleOfSource } from "./exemptions.js";
import type { Step } from "./trial.js";
import { searchTwoSteps } from "./two-steps.js";
import { factsAnywhere, isPeriodName } from "./values.js";

/** A likely reason why a right figure is not confirmed. It makes an error a warning, and no more. */
export function excuseFor(
  claim: Claim,
  neighbours: readonly Claim[],
  guess: Step | undefined,
  doubt: Doubt | undefined,
): Doubt | undefined {
  const uncertain = (reason: string): Doubt => ({ code: "uncertain_figure", reason });
  if (isInQuestion(claim)) return uncertain("is in the question, but not in the evidence");
  if (guess) return uncertain(`may be ${guess.formula}, but the statement does not say so`);
  if (doubt?.code === "uncertain_figure")
    return isOfUnknownSubject(claim, doubt) ? { ...doubt, code: "unsupported_figure" } : doubt;
  const [told] = factsAnywhere(narrativeOf(claim.statement.grounds.doc), claim);
  if (told)
    return {
      code: "narrative_figure",
      reason: "is in the document's title, summary or claims, but not in its evidence",
    };
  const { figure } = claim;
  const { wording } = claim.statement;
  const hasSupposition =
    wording.clauses.some((clause) => clause.amounts > 0 && hasCue(wording, clause, "condition")) ||
    claim.statement.claims.some(({ verdict }) => verdict?.outcome === "exempt" && verdict.status === "given");
  if (hasSupposition && isDescribedAs(claim, "condition", "modal") && !isRuleOfSource(claim) && !isNumberOfName(claim))
    return uncertain("is supposed, or follows from a figure that is");
  if (
    figure.kind === "quantity" &&
    isCountLike(claim) &&
    (figure.form === "words" ||
      (!isTelling(claim) && wording.tokens[figure.to]?.lower === "of" && !isNumberOfName(claim)))
  )
    return uncertain("may be a count of the answer's own");
  if (figure.kind === "identifier")
    return /[A-Z]/.test(figure.key) && !doubt ? uncertain("is not in the evidence") : undefined;
  const found = isPeriodName(claim) ? undefined : searchTwoSteps(claim, neighbours);
  return found && uncertain(`may be ${found.formula}, but the statement does not say so`);
}

// An answer that cites its other figures gives this one to something that the evidence does not have.
function isOfUnknownSubject(claim: Claim, { source }: Doubt): boolean {
  const { settings, cited } = claim.statement.grounds;
  if (!source || settings.requireCitations === false || cited.size === 0 || cited.has(source.block.evidence.id))
    return false;
  return !isPassage(source.block) && claim.targets[0]?.unit?.dimension === "money" && !isBare(claim, source.block);
}
