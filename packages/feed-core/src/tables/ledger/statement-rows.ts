import { hasFewLabels, type OpenTable } from "../roles/open-table.js";
import { BALANCE_LABEL } from "../summary-words.js";
import type { NumberColumn } from "../table.js";
import { namesBalance, saysTurnover } from "./words.js";

const MOST_LABELS = 20_000;
const LONGEST_LABEL = 40;
/** Two turnovers, a total of fees and the closing balance. */
const FOOT_ROWS = 4;

/** The rows that are dated and filled like transactions, but state a balance or a turnover. */
export function findStatementRows({ texts, date }: OpenTable, { values, units }: NumberColumn): number[] {
  const found = new Set<number>();
  for (const { labels, codes } of texts.filter((text) => text.role !== "id" && hasFewLabels(text, MOST_LABELS))) {
    // Whatever else their labels say, two balances around all other rows open and close the statement.
    const ends = [codes[0], codes.at(-1)].map((code) => labels[code ?? 0] as string);
    const frame = ends[0] !== ends[1] && ends.every((label) => namesBalance(label)) ? ends : [];
    const says = labels.map(
      (label) =>
        label.length <= LONGEST_LABEL && (frame.includes(label) || namesOnlyBalance(label) || saysTurnover(label)),
    );
    if (says.includes(true))
      for (let row = 0; row < codes.length; row++) if (says[codes[row] as number]) found.add(row);
  }
  // Each currency has a statement of its own, one after the other.
  let start = 0;
  for (let end = 1; end <= values.length; end++) {
    if (end < values.length && units?.codes[end] === units?.codes[start]) continue;
    const isNewestFirst = (date?.values[start] ?? 0) > (date?.values[end - 1] ?? 0);
    const isKnown = found.has(isNewestFirst ? start : end - 1);
    if (end - start > 3 && !isKnown) {
      const rows = framingRows(isNewestFirst ? values.slice(start, end).reverse() : values.subarray(start, end));
      for (const row of rows) found.add(isNewestFirst ? end - 1 - row : start + row);
    }
    start = end;
  }
  return [...found].filter((row) => !Number.isNaN(values[row])).sort((a, b) => a - b);
}

/** "Opening balance 01/02" is one, and "Previous balance interest" is not. */
function namesOnlyBalance(label: string): boolean {
  return BALANCE_LABEL.test(label) && !/\p{L}{4}/u.test(label.replace(BALANCE_LABEL, ""));
}

/** The first and last rows, where the last ones are what the others come to. That needs no language. */
function framingRows(values: Float64Array): number[] {
  for (let feet = Math.min(FOOT_ROWS, values.length - 3); feet > 0; feet--) {
    const end = values.length - feet;
    const foot = [...values.subarray(end)];
    const rows = foot.map((_, at) => end + at);
    const [out, into] = turnoversOf(values.subarray(1, end));
    const closes = out + into !== 0 && foot.at(-1) === (values[0] as number) + out + into;
    const turnovers = foot.slice(0, -1);
    const areTurnovers = turnovers.every((value) => value === out || value === into || value === 0);
    // Round amounts add up by chance, so a closing balance alone must follow several rows.
    const isTelling = turnovers.length > 0 || end > 3;
    if (closes && areTurnovers && isTelling) return [0, ...rows];
    const isTurnoverPair = feet === 2 && end > 2 && !foot.includes(0);
    if (isTurnoverPair && turnoversOf(values.subarray(0, end)).every((sum) => foot.includes(sum))) return rows;
  }
  return [];
}

/** The sum of the negative values, and that of the positive ones. */
function turnoversOf(values: Float64Array): [out: number, into: number] {
  let [out, into] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row] as number;
    if (value < 0) out += value;
    else if (value > 0) into += value;
  }
  return [out, into];
}
