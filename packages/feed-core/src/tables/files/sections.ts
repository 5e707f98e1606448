import { readDate } from "@cip-feed/text";
import { distinctKeys } from "../field-names.js";
import { filledCount, isValue } from "./find-header.js";
import { Grid } from "./grid.js";

/** A longer file is one export, and is not searched for others. */
const MOST_ROWS = 20_000;

/**
 * Divides a file that holds several dated tables, such as an account and its card, under their titles. Each starts
 * after an empty line, with a header unlike the one before.
 */
export function sectionsOf(grid: Grid): [title: string, rows: Grid][] | undefined {
  if (grid.rowCount > MOST_ROWS) return undefined;
  const followsGap = (at: number): boolean =>
    at === 0 || (grid.numbers[at] as number) > (grid.numbers[at - 1] as number) + 1;
  const starts: { at: number; title: string | undefined; names: readonly string[] }[] = [];
  for (let at = 0; at < grid.rowCount; at++) {
    if (!followsGap(at) && !followsGap(at - 1)) continue;
    const [names = [], first, second] = grid.rows(at, 3);
    const before = starts.at(-1)?.names;
    if (filledCount(names) < 3 || names.some(isValue) || names.join() === before?.join()) continue;
    // One row under a header may be the details of an account.
    if (!isRecord(first) || !(isRecord(second) || names[0] === before?.[0])) continue;
    const above = at > 0 && followsGap(at - 1) && !isRecord(grid.row(at - 1)) ? grid.row(at - 1) : undefined;
    starts.push({ at: above ? at - 1 : at, title: above?.find(Boolean), names });
  }
  if (starts.length < 2) return undefined;

  const titles = distinctKeys(starts.map(({ title }, at) => title ?? `table ${at + 1}`));
  return starts.map(({ at: start }, section) => {
    const rows = new Grid();
    const end = starts[section + 1]?.at ?? grid.rowCount;
    for (let at = section === 0 ? 0 : start; at < end; at++) rows.add([...grid.row(at)], grid.numbers[at] as number);
    return [titles[section] as string, rows];
  });
}

function isRecord(row: readonly string[] = []): boolean {
  return filledCount(row) > 2 && row.some((cell) => readDate(cell));
}
