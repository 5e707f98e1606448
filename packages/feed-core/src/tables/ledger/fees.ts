import { mayBe, type OpenNumbers, type OpenTable, settle } from "../roles/open-table.js";
import { isCalledFee } from "./choose-amount.js";
import { aligned, combine, type Direction, type Movement, termsOf, usualSign } from "./movement.js";
import { type Proof, TRIAL_ROWS } from "./running-balance.js";
import { namesForeign } from "./words.js";

/**
 * Adds the fee to a movement, if it is charged on top. A declaration goes first, then the running balance, then what
 * the rows show. Where nothing tells and `mayAsk` is set, a warning asks and there is no movement.
 */
export function withFee(
  movement: Movement,
  table: OpenTable,
  proof: Proof | undefined,
  mayAsk: boolean,
): Movement | undefined {
  const charged = (column: OpenNumbers): Movement => ({
    ...movement,
    fee: { column, factor: -usualSign(column.values) as Direction },
  });
  const declared = table.numbers.find((column) => column.declared.role === "fee");
  if (declared?.declared.onTop === false) return { ...movement, fee: undefined };
  if (declared && (declared.declared.onTop || !proof)) return charged(declared);
  if (proof) return movement;

  const amounts = movement.terms.map(({ column }) => column);
  const fee = table.numbers.find(
    (column) =>
      mayBe(column) &&
      !amounts.includes(column) &&
      isCalledFee(column) &&
      !namesForeign(column.field) &&
      column.values.some(Boolean),
  );
  if (!fee) return movement;
  const standsAlone = fee.values.some((value, row) => value && amounts.every(({ values }) => !values[row]));
  if (standsAlone) return charged(fee);
  if ([...amounts, fee].some(({ words }) => words.some((word) => /^(?:total|net|netto|incl\w*)$/.test(word))))
    return movement;
  if (usualSign(fee.values) === -1 || hasNetColumn(charged(fee), fee, table)) return charged(fee);
  if (!mayAsk) return movement;

  for (const column of amounts) settle(column, "number", "nothing tells whether it includes the fee");
  table.warn({
    code: "unknown_fee",
    message: `No total is given: nothing tells whether "${fee.field}" is charged on top of "${amounts[0]?.field}". If it is, declare it a fee in columns (--columns); if not, name the amount in measures (--measures).`,
  });
  return undefined;
}

/** Whether another column holds the amount with the fee, in every row that has one. */
function hasNetColumn(movement: Movement, fee: OpenNumbers, { numbers, rowCount }: OpenTable): boolean {
  const count = Math.min(rowCount, TRIAL_ROWS);
  const net = combine(termsOf(movement), count);
  return (
    fee.values.subarray(0, count).some(Boolean) &&
    numbers.some((column) => {
      const [written, expected] = aligned(column, net, count);
      return expected.every((value, row) => !fee.values[row] || Math.abs(value) === Math.abs(written[row] as number));
    })
  );
}
