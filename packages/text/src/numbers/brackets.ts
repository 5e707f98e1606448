import { wordsOf } from "../locales/vocabulary.js";
import type { Unit } from "../units/units.js";
import type { Token } from "../words/tokens.js";

const BEFORE_VALUE = wordsOf(({ links }) => links?.beforeValue);

/**
 * Whether the brackets around the tokens from `from` up to `to` are an accountant's minus. They are where they cannot
 * be an aside: alone in a cell, or where a value must stand, as in "a result of (1,234)".
 */
export function bracketsAreMinus(tokens: readonly Token[], from: number, to: number, unit: Unit | undefined): boolean {
  if (unit && unit.dimension !== "money" && unit.dimension !== "ratio") return false;
  const [before, after] = [tokens[from - 2], tokens[to + 1]];
  // "(2)", "(2024)" and the "(555)" of a telephone number are no amounts.
  const isBare = to === from + 1 && /^\d+$/.test(tokens[from]?.text ?? "");
  if (isBare && (/^(?:19|20)\d\d$/.test(tokens[from]?.text ?? "") || after?.kind === "number")) return false;
  if ((!before || before.text === "|") && (!after || after.text === "|")) return true;
  if (!before || (isBare && (tokens[from]?.text.length ?? 0) < 3)) return false;
  return ":=".includes(before.text) || BEFORE_VALUE.has(before.lower);
}
