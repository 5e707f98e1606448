import type { Weekdays } from "@cip-feed/text";
import type { Claim } from "../claim.js";
import { clauseAround, hasCue } from "../reading/clauses.js";
import { roleAt } from "../reading/mentions.js";
import { matches } from "../support/match.js";
import type { Rule } from "./rule.js";

export const schedule: Rule = {
  name: "schedule",
  objectsTo: "A time that is given for a weekday on which the evidence has another.",
  examples: [
    {
      evidence: [{ Monday: "9:00-17:00", Tuesday: "9:00-17:00", Saturday: "10:00-14:00" }],
      valid: ["We open from 9 am to 5 pm on Monday and Tuesday, and from 10 am to 2 pm on Saturday [E001]."],
      invalid: ["We open from 9 am to 5 pm every day [E001].", "On Saturday we close at 5 pm [E001]."],
    },
  ],

  checkSupport(claim, { fact }) {
    if (!fact?.field.weekdays || claim.figure.kind !== "time") return undefined;
    const days = daysOf(claim);
    const times = fact.block.facts.filter(({ field, figure }) => field.weekdays & days && figure.kind === "time");
    const expected = times.find(({ field }) => !times.some((other) => other.field === field && matches(claim, other)));
    return expected && { code: "wrong_value", reason: `is not the time for ${expected.field.key}`, expected };
  },
};

/** The weekdays that a time is given for, as bits. Days and times take turns, and whichever comes first leads. */
function daysOf({ statement: { wording, above }, figure }: Claim): number {
  if (!wording.figures.some(({ kind }) => kind === "weekdays")) {
    const [only, other] = above[0]?.figures.filter((one) => one.kind === "weekdays") ?? [];
    return only && !other && !only.loose ? only.days : 0;
  }
  const { turn } = clauseAround(wording, figure.from);
  const runs: { days: Weekdays[]; isMine: boolean; isTimes: boolean }[] = [];
  for (const one of wording.figures) {
    if ((one.kind !== "time" && one.kind !== "weekdays") || clauseAround(wording, one.from).turn !== turn) continue;
    if (runs.at(-1)?.isTimes !== (one.kind === "time"))
      runs.push({ days: [], isMine: false, isTimes: one.kind === "time" });
    const run = runs.at(-1) as (typeof runs)[number];
    if (one.kind === "weekdays") run.days.push(one);
    run.isMine ||= one === figure;
  }
  const mine = runs.findIndex(({ isMine }) => isMine);
  const isAlternating = runs.length % 2 === 0;
  const days = runs[mine + (runs[0]?.isTimes ? 1 : -1)]?.days ?? [];
  const whole = { from: 0, to: wording.tokens.length };
  // With exceptions, or with days on both sides of a time, it is unclear which days are meant.
  if (hasCue(wording, whole, "except", "negation") || days.some(({ from }) => roleAt(wording, from) !== "topic"))
    return 0;
  const sure = isAlternating ? days : days.slice(runs[0]?.isTimes ? 0 : -1).slice(0, 1);
  const elsewhere = runs
    .flatMap((run) => run.days)
    .filter((one) => !days.includes(one))
    .reduce((all, one) => all | one.days, 0);
  return sure.filter(({ loose }) => !loose).reduce((all, one) => all | one.days, 0) & ~elsewhere;
}
