import { singleSpaced } from "../lines.js";

const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc})`;
const DIGITS = String.raw`(?:\d(?:[\d,.'’]*\d)?|\.\d+)`;
const AMOUNT = new RegExp(String.raw`^[-−–+(]?${CURRENCY}?[-−–+(]?${DIGITS}%?\)?(?:%|x|pts?|bps)?\)?$`, "u");
const NIL = new RegExp(String.raw`^${CURRENCY}?(?:[-–—−]{1,3}%?|n/?[am]|nil|\*+)$`, "iu");
const BRACKETED = new RegExp(String.raw`^(${CURRENCY}?)\((${CURRENCY}?${DIGITS})(%?)\)(%?)$`, "u");
const LONE_SIGN = new RegExp(String.raw`^(?:${CURRENCY}|[()%]|\)%)$`, "u");
const YEAR = /^(?:19|20)\d\d(?:\(\d\))?$/;

/** Whether a cell is a number, with at most a sign, a currency or a percent sign. */
export function isAmount(cell: string): boolean {
  return AMOUNT.test(cell);
}

/** Whether a cell only says that there is no number. */
export function isNil(cell: string): boolean {
  return NIL.test(cell);
}

export function isYear(cell: string): boolean {
  return YEAR.test(cell);
}

/** Whether a cell is a sign that belongs to the number next to it. */
export function isLoneSign(cell: string): boolean {
  return LONE_SIGN.test(cell);
}

/** Joins the signs that typesetting puts apart from their number, as in `$ (616 )` and `7 %`. */
export function withSignsJoined(text: string): string {
  return text
    .replace(/(?<=[\d)])(?<!\b(?:19|20)\d\d)\s+(?=%|\)(?!\w))/g, "")
    .replace(/(?<=(?:^|\s)(?:\(?[A-Z]{0,3}\p{Sc}\(?|\())\s+(?=[-−–—(.\d])/gu, "");
}

/** Parts the cells that a PDF's text runs together, as in `Dividends paid(946.4)(895.8)` and `202120202019`. */
export function withCellsParted(text: string): string {
  return text
    .replace(
      /(?<=\p{Ll}{3}|[\d)])(?=\p{Sc}\(?\d|\(\d+[,.]\d|\(\d{3}\))|(?<=\p{Ll}{3}|\))(?=\d+[,.]\d|\d{2,3} )|(?<=\d\))(?=\(?\d)/gu,
      " ",
    )
    .replace(/\b(?:(?:19|20)\d\d){2,5}\b/g, (years) => years.replace(/\d{4}\B/g, "$& "));
}

/** A cell as it is compared and shown: without bold type and footnote marks, and with its signs joined. */
export function plainCell(written: string): string {
  return withSignsJoined(singleSpaced(written.replace(/\*\*|<br ?\/?>|\[\^[\w, ]{1,10}\]/g, " ")));
}

/** Accountants write a negative amount in brackets. */
export function withMinusSign(cell: string): string {
  return cell.replace(BRACKETED, "-$1$2$3$4");
}

/** Whether running text has amounts side by side, as a table does whose rows could not be told apart. */
export function hasRunOfAmounts(text: string): boolean {
  const amounts = withSignsJoined(withCellsParted(text))
    .split(" ")
    .map((word) => isAmount(word) && !isYear(word));
  return amounts.every(Boolean) || amounts.some((amount, index) => amount && amounts[index + 1]);
}
