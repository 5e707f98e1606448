import type { Figure } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { type Fact, isAggregate } from "../evidence/model.js";
import { hasCue } from "../reading/clauses.js";
import { isPassage } from "../reading/passage-fit.js";
import { convert } from "../support/match.js";
import { targetOf, within } from "../support/tolerance.js";
import type { Rule } from "./rule.js";

export const limit: Rule = {
  name: "limit",
  objectsTo: 'A limit of the source that is changed or turned round: "within 60 days" for "within 30".',
  examples: [
    {
      evidence: [{ text: "Take no more than 4 tablets a day." }, { text: "Orders over $50 ship free." }],
      valid: ["Take at most four tablets a day [E001].", "Orders above $50 ship free [E002]."],
      invalid: ["Take more than 4 tablets a day [E001].", "Orders over $40 ship free [E002]."],
    },
  ],

  checkSupport(claim, { fact }) {
    const { figure, statement } = claim;
    if (
      !fact ||
      figure.kind !== "quantity" ||
      (fact.role === "value" &&
        sideOf(fact.figure) === 0 &&
        !(figure.limit && namedSide(fact)) &&
        !isPassage(fact.block))
    )
      return undefined;
    const said = sideOf(figure);
    const known = sideOf(fact.figure) || (figure.limit ? namedSide(fact) : 0);
    if (said === 0) return undefined;
    // Only the answer's own hedge on an exact value is a hedge. On a limit it makes another limit.
    const isSame = figure.readings.some((reading) =>
      fact.readings.some(({ value, unit }) =>
        within(targetOf(reading, undefined, false), Math.abs(convert(value, unit, reading.unit))),
      ),
    );
    const isRule =
      isPassage(fact.block) &&
      (!!figure.limit || (!!fact.prose && !figure.readings[0]?.unit !== !fact.readings[0]?.unit));
    if (!isSame && (known !== 0 || isRule))
      return { code: "wrong_value", reason: "is not the limit in the evidence", expected: fact };
    // "Do not store above 25" sets an upper limit, and "avoid more than 25" says the same.
    const isTurned = fact.prose?.isNegated && fact.figure.kind === "quantity" && !fact.figure.limit;
    const isNegated = hasCue(statement.wording, { from: claim.clause.from, to: figure.from }, "negation");
    const isOpposite = isTurned
      ? said === known && !!figure.limit && !isDenied(claim)
      : said === -known && !(isNegated && !figure.limit);
    return isOpposite
      ? { code: "wrong_direction", reason: "is a limit in the other direction in the evidence", expected: fact }
      : undefined;
  },
};

/** Whether a statement has a negation other than that of "no more than". */
function isDenied({ statement: { wording }, figure }: Claim): boolean {
  return (
    hasCue(wording, { from: 0, to: figure.from - 3 }, "negation") ||
    hasCue(wording, { from: figure.to, to: wording.tokens.length }, "negation")
  );
}

/** 1 where a figure is a lower limit, and -1 where it is an upper one. */
function sideOf(figure: Figure): number {
  if (figure.kind !== "quantity") return 0;
  if (figure.limit) return figure.limit === "lower" ? 1 : -1;
  return Number(figure.hedge === "over") - Number(figure.hedge === "under");
}

/** The same, where a fact's clause or key calls it a minimum or a maximum. That of a summary is no limit. */
function namedSide({ prose, field, block }: Fact): number {
  const words = isAggregate(block) ? [] : [...(prose?.terms ?? field.words)];
  return Number(words.includes("minimum")) - Number(words.includes("maximum"));
}
