import { WHOLE_CURRENCIES, withoutLastZeros } from "@cip-feed/text";
import Big from "big.js";
import type { UnitInfo } from "../plan/fields.js";

/** How many significant digits a mean keeps where two decimals would be too few, as for 0.0035. */
const SIGNIFICANT_DIGITS = { money: 2, other: 4 };

/** Exact digits as a block shows them: without needless zeros, but money with its cents. */
export function writeNumber(digits: string, { money, inMinorUnits }: UnitInfo, unit: string | undefined): string {
  const plain = withoutLastZeros(digits);
  if (!money || inMinorUnits || WHOLE_CURRENCIES.has(unit ?? "") || !/^-?\d+(\.\d)?$/.test(plain)) return plain;
  return plain.includes(".") ? `${plain}0` : `${plain}.00`;
}

/** The result of a division, with as many decimals as are worth reading. */
export function rounded(digits: string, { money }: UnitInfo): string {
  const value = new Big(digits);
  return value.round(Math.max(2, SIGNIFICANT_DIGITS[money ? "money" : "other"] - 1 - value.e)).toFixed();
}

/** `part` of `whole` in percent, to two decimals so that a reader who rounds it again is not misled. */
export function shareOf(part: string, whole: string): string {
  return `${new Big(part).times(100).div(whole).round(2).toFixed()}%`;
}
