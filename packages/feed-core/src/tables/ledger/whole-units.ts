import { WHOLE_CURRENCIES } from "@cip-feed/text";
import { namesMinorUnits, unitAt } from "../cell-text.js";
import type { NumberColumn } from "../table.js";
import { combine } from "./movement.js";

/** A ledger's amounts in euros or dollars, where its data has them in cents. A currency such as yen has no cents. */
export function inWholeUnits(signed: NumberColumn): NumberColumn {
  const { derivedFrom = [], values, unit, units } = signed;
  if (!namesMinorUnits(derivedFrom[0] ?? "") || (!units && WHOLE_CURRENCIES.has(unit ?? ""))) return signed;
  const factor = Int8Array.from(values, (_, row) => (WHOLE_CURRENCIES.has(unitAt(signed, row) ?? "") ? 100 : 1));
  return { ...signed, ...combine([{ column: signed, factor }], values.length), scale: signed.scale + 2 };
}
