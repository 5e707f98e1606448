import { isPlainAmount } from "../ledger/choose-amount.js";
import type { OpenNumbers, OpenTable, OpenTexts } from "./open-table.js";

/** For a table that is no ledger, says which option gives the total that its owner may have expected. */
export function askForTotal(lead: OpenNumbers | undefined, numbers: readonly OpenNumbers[], table: OpenTable): void {
  const { kind, rowCount, notes, date, texts, warn } = table;
  if (kind !== "list" || (rowCount < 2 && !notes) || lead?.declared.role) return;
  if (lead?.money) {
    const mayBeStatement = date ? texts.length > 0 || isPlainAmount(lead) : isPlainAmount(lead) && texts.length > 1;
    if (!notes || !mayBeStatement) return;
    const message = `"${lead.field}" is totalled as it is. If it is money going out, set spending (--spending positive), or declare the columns (--columns).`;
    warn({ code: "unknown_direction", message });
    return;
  }
  const hasTotal = numbers.some(({ additive }) => additive);
  const isOpen = (column: OpenNumbers): boolean => {
    if (column.declared.role || column.subjects) return false;
    // Beside another total, only what reads like money is missed. Without one, so may be a reading in kW.
    if (hasTotal) return notes !== undefined && column.role === "number" && column.hasCents;
    return column.role === "number" || notes !== undefined;
  };
  const unknown = [...numbers.filter(isOpen), ...(notes ? texts.filter(holdsNumbers) : [])];
  if (unknown.length === 0 && (!notes || numbers.length > 0)) return;
  const fields = unknown.slice(0, 5).map(({ field }) => `"${field}"`);
  warn({
    code: "unknown_measure",
    message: `No total is given${fields.length > 0 ? ` for ${fields.join(", ")}` : ""}: nothing shows an amount or a quantity. If a column adds up, name it in measures (--measures).`,
  });
}

/** Amounts in a spelling that could not be read are text. */
function holdsNumbers({ labels }: OpenTexts): boolean {
  return labels.length > 1 && labels.slice(1, 20).every((label) => /^\D{0,8}[\d ,.']*\d[.,]\d\d\D{0,8}$/.test(label));
}
