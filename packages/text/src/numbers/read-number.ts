import { currencyOf, unitOf } from "../units/cell-units.js";
import { type Numeric, plainDigits, toNumeric } from "./decimal.js";
import { withoutSeparators } from "./separators.js";

/** A number as it was written in a cell. */
export interface WrittenNumber {
  /** Its value if the decimal mark is a point, and if it is a comma. `1,234` has both; `1,234.5` only one. */
  readonly withPoint: Numeric | undefined;
  readonly withComma: Numeric | undefined;
  readonly unit?: string;
  /** A bookkeeper's mark beside the amount. */
  readonly side?: "debit" | "credit";
}

const LONGEST = 120;
const PLAIN = /^-?(?:0|[1-9]\d*)\.(?:\d\d?|\d{4,})$/;
const WHOLE = /^-?(?:0|[1-9]\d*)$/;
const PARTS =
  /^([^\d.,]*|-?[A-Za-z][a-z]\. ?-?)([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,]-)?(?:[eE]([+-]?\d{1,2}))?(\D*|\D*m[23])$/;
const SIDE_AFTER = /(?:^|\s)\(?(?:(DR|Dr|dr|DB|Db|S)|CR|Cr|cr|H)\.?\)?$/;
/** After cents, these letters are no seat or flat. */
const LETTER_AFTER = /^ ?(?:(D)|C)$/;
const SIDE_BEFORE = /^(?:(DR)|CR) (?=\D{0,4}[\d,.]+[.,]\d\d$)/;
/** Fixed-width exports fill an amount with zeros. Its cents tell it from a code. */
const ZERO_FILL = /^([-+]?)0{2,}(?=\d+[.,]\d\d[-+]?$)/;

/** Reads `$1,234.50`, `(12.00)`, `1.205,10 €`, `12.50-`, `5.4 mg` and the like. `007` is a code, not a number. */
export function readNumber(cell: string): WrittenNumber | undefined {
  if (cell.length > LONGEST) return undefined;
  if (PLAIN.test(cell)) return { withPoint: toNumeric(cell), withComma: undefined };
  if (WHOLE.test(cell)) return { withPoint: toNumeric(cell), withComma: toNumeric(cell) };

  // Exports put an apostrophe before a minus, so that no spreadsheet takes the cell for a formula.
  const text = inAscii(cell).replace(/^'/, "").replace(ZERO_FILL, "$1");
  const leadingSide = SIDE_BEFORE.exec(text);
  const parts = PARTS.exec(text.slice(leadingSide?.[0].length));
  if (!parts) return undefined;
  const [, before = "", body = "", exponent, tail = ""] = parts;
  const trailingSide = SIDE_AFTER.exec(tail) ?? (/[.,]\d\d$/.test(body) ? LETTER_AFTER.exec(tail) : null);
  const side = leadingSide ?? trailingSide;
  const around = readSurroundings(before, tail.slice(0, trailingSide?.index));
  if (!around) return undefined;

  const sign = around.negative || side?.[1] ? "-" : "";
  const withPoint = numberFrom(sign, withoutSeparators(body, "."), exponent);
  const withComma = numberFrom(sign, withoutSeparators(body, ","), exponent);
  if (withPoint === undefined && withComma === undefined) return undefined;
  return { withPoint, withComma, unit: around.unit, side: side ? (side[1] ? "debit" : "credit") : undefined };
}

function inAscii(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return cell
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replaceAll("’", "'")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

function readSurroundings(before: string, after: string): { negative: boolean; unit?: string } | undefined {
  const signs = `${before}0${after}`.replace(/[^-+()0]/g, "");
  if (!/^(?:[-+]?0|0[-+]|\(-?0\))$/.test(signs)) return undefined;
  const [lead, trail] = [before, after].map((text) => text.replace(/[-+()]/g, "").trim());
  const negative = /[-(]/.test(signs);
  if (!lead && !trail) return { negative };
  // In "$12.00 CAD" the code says more than the sign.
  const unit = unitOf(trail || lead || "");
  const prefixFits = !lead || currencyOf(lead) !== undefined;
  return unit !== undefined && prefixFits ? { negative, unit } : undefined;
}

function numberFrom(sign: string, digits: string | undefined, exponent: string | undefined): Numeric | undefined {
  return digits && toNumeric(exponent ? plainDigits(`${sign}${digits}e${exponent}`) : sign + digits);
}
