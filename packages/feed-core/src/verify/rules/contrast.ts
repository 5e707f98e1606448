import { flatMap } from "@cip-feed/text";
import type { Statement } from "../claim.js";
import { type Block, type Fact, numberOf, valueIn } from "../evidence/model.js";
import { fieldTermsIn } from "../reading/attachment.js";
import { findCue, hasCue } from "../reading/clauses.js";
import type { Named } from "../reading/mentions.js";
import { areAlike } from "../support/match.js";
import { isJust, namedBlocks } from "../support/values.js";
import type { Rule } from "./rule.js";

export const contrast: Rule = {
  name: "contrast",
  objectsTo:
    '"More than" or "less than" between two names or months, with no figure, where their values say otherwise.',
  examples: [
    {
      evidence: [
        { plan: "Basic", price_usd: 9, seats: 5 },
        { plan: "Family", price_usd: 15, seats: 3 },
      ],
      valid: ["Family costs more than Basic [E001, E002].", "Basic has more seats than Family [E001, E002]."],
      invalid: ["Basic costs more than Family [E001, E002].", "Family has more seats than Basic [E001, E002]."],
    },
    {
      evidence: [
        { month: "2026-05", total_spent: "371.25" },
        { month: "2026-06", total_spent: "430.62" },
      ],
      valid: ["You spent less in May than in June [E001, E002]."],
      invalid: ["You spent more in May than in June [E001, E002]."],
    },
  ],

  checkStatement(statement) {
    const { wording } = statement;
    const { allCues, tokens, clauses, cues } = wording;
    if (!allCues.has("than") || clauses.some(({ amounts }) => amounts > 0)) return [];
    const whole = { from: 0, to: tokens.length };
    const word = findCue(wording, whole, "above", "below");
    const isOpen = hasCue(wording, whole, "negation", "modal", "condition", "rise", "fall", "mean", "turn", "sum");
    if (word < 0 || isOpen || hasCue(wording, { from: word + 1, to: whole.to }, "above", "below")) return [];
    const topics = blocksIn(statement, "topic");
    const baselines = blocksIn(statement, "baseline");
    const pairs = flatMap(topics, (topic) => {
      const own = measureOf(statement, topic);
      const others = baselines.filter((other) => other !== topic && other.siblings === topic.siblings);
      const other = own && others.length === 1 ? valueIn(others[0] as Block, own.field.key) : undefined;
      return own && other && areAlike(own, other) && numberOf(own) * numberOf(other) > 0 ? [{ own, other }] : [];
    });
    const said = cues[word]?.includes("above") ? 1 : -1;
    const isWrong = ({ own, other }: (typeof pairs)[number]): boolean =>
      Math.sign(Math.abs(numberOf(own)) - Math.abs(numberOf(other))) === -said;
    if (!pairs[0] || !pairs.every(isWrong)) return [];
    const at = tokens[word] as { start: number; end: number };
    return [{ at, code: "wrong_direction", reason: "is the wrong way round", expected: pairs[0].own }];
  },
};

/** The blocks that are about just what one side of the comparison names. What the baseline leaves unsaid is the topic's. */
function blocksIn(statement: Statement, side: Named["role"]): Block[] {
  const { mentions, periods } = statement.wording;
  const of = <T extends Named>(all: readonly T[]): T[] =>
    all.filter(({ role }) => role === (all.some((one) => one.role === side) ? side : "topic"));
  const [names, spans] = [of(mentions.filter(({ isFirm }) => isFirm)), of(periods)];
  return namedBlocks(statement).filter(
    (block) =>
      !(block.provenance.kind === "record" && block.provenance.table && block.isDated) &&
      block.subjectColumns.length === names.length &&
      names.every(({ labels }) => labels.some((label) => block.labels.has(label))) &&
      (block.isDated ? spans.length === 1 && spans.every((span) => isJust(span, block.period)) : spans.length === 0),
  );
}

/** The one value of a block that the statement's words name. */
function measureOf({ wording }: Statement, { facts }: Block): Fact | undefined {
  const said = new Set(fieldTermsIn(wording, { from: 0, to: wording.tokens.length }));
  const isOfMoney = wording.allCues.has("priced");
  const [only, other] = facts.filter(
    ({ role, figure, field, readings }) =>
      role === "value" &&
      figure.kind === "quantity" &&
      (field.sense ?? "total") === "total" &&
      !field.isChange &&
      ([...field.terms].some((term) => term !== "total" && said.has(term)) ||
        (isOfMoney && readings[0]?.unit?.dimension === "money")),
  );
  return other || wording.allCues.has("often") ? undefined : only;
}
