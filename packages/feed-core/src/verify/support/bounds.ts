import { DAY, flatMap } from "@cip-feed/text";
import type { Claim, Support } from "../claim.js";
import { type Days, dateOf, daysOf, MONTH, monthsIn, overlaps, partsOf } from "../days.js";
import type { Block } from "../evidence/model.js";
import { agrees } from "./match.js";
import { isLengthOf, namedBlocks } from "./values.js";

/** The block whose period a figure describes: by its first or last day, a month or year of it, or its length. */
export function periodSupport(claim: Claim): (Support & { readonly block: Block }) | undefined {
  const { figure, statement, targets } = claim;
  const date = dateOf(figure);
  const lengths = targets.filter(({ unit }) => unit?.dimension === "duration" && unit.factor >= DAY);
  if (!date && lengths.length === 0) return undefined;
  const describes = (period: Days): boolean => {
    const ends = [partsOf(period.from), partsOf(period.to)];
    const isDated = date?.readings.some((said) => {
      if (said.day) return ends.some((end) => agrees(said, end));
      return flatMap(ends, ({ year }) => daysOf(said, year) ?? []).some((days) => overlaps(days, period));
    });
    return (
      isDated ||
      lengths.some(({ value, unit }) => {
        const days = (unit?.factor ?? DAY) / DAY;
        return (
          period.from < period.to &&
          (isLengthOf(value * days, period, days) || (days === MONTH && value === monthsIn(period)))
        );
      })
    );
  };
  const block = [...statement.cited, ...namedBlocks(statement)].find(({ period }) => period && describes(period));
  return block && { facts: [], block };
}
