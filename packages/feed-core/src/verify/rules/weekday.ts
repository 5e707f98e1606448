import { flatMap, isOneDay } from "@cip-feed/text";
import { supportOf } from "../claim.js";
import { dateOf, dayOf, weekdayOf } from "../days.js";
import type { Rule } from "./rule.js";

export const weekday: Rule = {
  name: "weekday",
  objectsTo: "A weekday that is not that of the date beside it.",
  examples: [
    {
      evidence: [{ run: "Lakeside Half", date: "2026-04-12" }],
      valid: ["You ran it on Sunday, April 12 [E001]."],
      invalid: ["You ran it on Saturday, April 12 [E001]."],
    },
  ],

  checkStatement({ wording, claims }) {
    return flatMap(wording.figures, (said) => {
      if (said.kind !== "weekdays" || !isOneDay(said.days)) return [];
      const beside = claims.find(
        ({ figure }) => figure.kind === "date" && figure.from >= said.to && figure.from <= said.to + 1,
      );
      const fact = beside && supportOf(beside)?.fact;
      const { year, month, day } = (fact && dateOf(fact.figure)?.readings[0]) ?? {};
      if (
        !year ||
        !month ||
        !day ||
        !dateOf(beside?.figure ?? said)?.readings[0]?.day ||
        said.days === 1 << weekdayOf(dayOf(year, month, day))
      )
        return [];
      return { at: said, code: "wrong_value", reason: "is not the weekday of that date", expected: fact } as const;
    });
  },
};
