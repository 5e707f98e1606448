import { currencyInName, currencyOf, plainDigits, readNumber } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import { quote } from "../../document/quote.js";
import { evidenceFinder } from "../../document/references.js";
import { isIsoDate } from "./dates.js";
import { Decimal, type FormulaContext, formulaError, type Term, type Value } from "./term.js";

/** Words of a key that make its number something other than money, in a block that has a currency. */
const NOT_MONEY =
  /(?:^|_)(?:count|distinct|days?|months?|years?|hours?|rank|groups|shown|share|percent|pct|apr|id|qty|quantity|units)(?:_|$)/i;

/** The field that a name such as `E007.total_spent` stands for. */
export function fieldTerm([id = "", ...path]: readonly string[], { document }: FormulaContext): Term {
  const block = evidenceFinder(document.evidence)(id);
  if (!block) {
    const fault = /^E\d+$/.test(id) ? `There is no block ${id}.` : `${quote(id)} is unknown.`;
    throw formulaError(`${fault} Name a field of the evidence, such as E001.total.`);
  }
  const keys = Object.keys(block.fields);
  const wanted = path.join(".");
  const field = keys.includes(wanted) ? wanted : keys.find((key) => looseKey(key) === looseKey(wanted));
  if (field === undefined) {
    throw formulaError(`${block.id} has no field ${quote(wanted)}. It has: ${keys.slice(0, 40).join(", ")}.`);
  }
  return { value: fieldValue(block, field), basis: "data", operands: [], source: { id: block.id, field } };
}

/** A field's text as a number with its currency or unit, as a date, or as it stands. */
export function fieldValue(block: Evidence, field: string): Value {
  const text = block.fields[field] ?? "";
  if (isIsoDate(text)) return { type: "date", text };
  const cell = readNumber(text);
  const amount = cell?.withPoint ?? cell?.withComma;
  if (amount === undefined) return { type: "text", text };
  const currency = cell?.unit ? currencyOf(cell.unit) : currencyOfField(block, field);
  return {
    type: "number",
    number: new Decimal(plainDigits(amount)),
    ...(currency && { currency }),
    ...(cell?.unit && { unit: cell.unit }),
  };
}

function currencyOfField({ fields, provenance }: Evidence, field: string): string | undefined {
  const unit = provenance?.measures?.[field]?.unit;
  if (unit !== undefined) return currencyOf(unit);
  if (NOT_MONEY.test(field)) return undefined;
  return currencyInName(field.split(/[\s_.()]+/)) ?? (fields.currency && currencyOf(fields.currency));
}

function looseKey(key: string): string {
  return key.toLowerCase().replace(/[\s_.-]+/g, "_");
}
