import { folded } from "../cells/store.js";
import { hasWord, wordsOf } from "../field-names.js";
import { hasFewLabels, mayBe, type OpenNumbers, type OpenTable, type OpenTexts } from "../roles/open-table.js";
import type { LabelMeaning } from "../table.js";
import { INCOME_CATEGORY, INCOME_LABEL, MONEY_OUT, SPENDING_LABEL } from "../vocabulary.js";
import { usualSign } from "./movement.js";
import {
  INITIALS,
  marksIn,
  marksOut,
  mentionsIn,
  mentionsOut,
  namesDirection,
  namesIn,
  namesKind,
  namesMeans,
  namesOut,
} from "./words.js";

/** A column whose cells say "debit" or "credit", and the direction of each row: 0 where it says neither. */
export interface Marks {
  readonly column: OpenTexts;
  readonly directions: Int8Array;
}

const MOST_MARKS = 12;
const MOST_CATEGORIES = 2_000;

/** What the application declared that each label of a column means, by code. */
export function declaredMeanings({ labels, declared }: OpenTexts): (LabelMeaning | undefined)[] {
  const meanings = new Map(Object.entries(declared.values ?? {}).map(([label, meaning]) => [folded(label), meaning]));
  return meanings.size === 0 ? [] : labels.map((label) => meanings.get(folded(label)));
}

/** The direction that a label such as "Debit" or "CR" gives its row. */
export function directionOfMark(label: string): "out" | "in" | undefined {
  if (label === "+") return "in";
  return marksOut(label) ? "out" : marksIn(label) ? "in" : undefined;
}

/** The direction that the words of a label such as "ATM withdrawal" suggest. The refund of a purchase is money in. */
export function directionInWords(label: string): "out" | "in" | undefined {
  return directionOfMark(label) ?? (mentionsIn(label) ? "in" : mentionsOut(label) ? "out" : undefined);
}

function isAnnounced({ role, field }: OpenTexts): boolean {
  return role === "direction" || namesDirection(field) || (namesIn(field) && namesOut(field));
}

/** The column that marks most rows as money out or in. One that is named for it goes first. */
export function findMarks({ texts, date }: OpenTable): Marks | undefined {
  const candidates = texts
    .filter((column) => column.role === "direction" || (mayBe(column, "category") && hasFewLabels(column, MOST_MARKS)))
    .filter((column) => isAnnounced(column) || !namesMeans(column.field))
    .sort((a, b) => Number(isAnnounced(b)) - Number(isAnnounced(a)));
  for (const column of candidates) {
    const signs = signsOf(column, date !== undefined);
    if (!signs) continue;
    const directions = Int8Array.from(column.codes, (code) => signs[code] as number);
    const marked = directions.reduce((count, direction) => count + Math.abs(direction), 0);
    const areAllMarks = signs.includes(1) && signs.includes(-1) && signs.every((sign, code) => sign || code === 0);
    const isEnough =
      (areAllMarks || 2 * marked > directions.length) && (directions.includes(-1) || isAnnounced(column));
    if (!isEnough && column.role !== "direction") continue;
    const meanings = column.labels.flatMap((label, code) =>
      label && signs[code] ? [[label, signs[code] === 1 ? "in" : "out"]] : [],
    );
    column.meanings = { ...Object.fromEntries(meanings), ...column.declared.values };
    return { column, directions };
  }
  return undefined;
}

/** The direction of each label, by code, if the column is one of marks. */
function signsOf(column: OpenTexts, isDated: boolean): number[] | undefined {
  const { labels, field, role } = column;
  const declared = declaredMeanings(column);
  // A bare S or C might as well be a size or a grade.
  const letters = labels.slice(1).map((label) => label.toUpperCase());
  const initials = INITIALS.find(
    (pair) =>
      letters.every((letter) => letter.length === 1 && pair.includes(letter)) &&
      (isAnnounced(column) || namesKind(field) || /^column \d+$/.test(field) || (isDated && letters.length === 2)),
  );
  const signs = labels.map((label, code) => {
    const byInitial = initials && label ? (initials.startsWith(label.toUpperCase()) ? "out" : "in") : undefined;
    const meaning = declared[code] ?? byInitial ?? directionOfMark(label);
    return meaning === "out" ? -1 : meaning === "in" ? 1 : (0 as number);
  });
  const known = signs.filter(Boolean).length;
  const bothWays = signs.includes(-1) && signs.includes(1);
  if (known === 0 || !(known === labels.length - 1 || role === "direction" || (bothWays && role !== "category")))
    return undefined;
  // Where credits alone are marked, an empty cell is a debit.
  if (!signs.includes(-1) && known === labels.length - 1) signs[0] ||= -1;
  return signs;
}

/** Whether the signs already divide the rows as the marks do, and are not just the odd reversal. */
export function signsTell({ values }: OpenNumbers, { directions }: Marks): boolean {
  return [-1, 0, 1].some((side) => usualSign(values.filter((_, row) => directions[row] === side)) === -1);
}

/** Which rows are in a category such as "Income", where other categories are those of a household. */
export function findIncomeCategories({ texts, path }: OpenTable): Marks | undefined {
  const column = texts.find(({ role }) => role === "category");
  if (!column || !hasFewLabels(column, MOST_CATEGORIES) || hasWord(wordsOf(path.at(-1) ?? ""), MONEY_OUT))
    return undefined;
  const declared = declaredMeanings(column);
  const words = column.labels.map(wordsOf);
  const isIncome = words.map((label, code) => declared[code] === "in" || INCOME_CATEGORY.has(label.at(-1) ?? ""));
  const isHousehold = declared.includes("in") || words.some((label) => hasWord(label, SPENDING_LABEL));
  // A refund or a dividend would be taken for spending.
  const hasOtherIncome =
    !declared.includes("in") &&
    words.some((label, code) => !isIncome[code] && (hasWord(label, INCOME_LABEL) || marksIn(label.join(" "))));
  if (!isIncome.includes(true) || !isHousehold || hasOtherIncome) return undefined;
  return { column, directions: Int8Array.from(column.codes, (code) => (isIncome[code] ? 1 : -1)) };
}

/** A column that seems to give the direction of each row, in words that do not settle it. */
export function findUnreadMarks({ texts, date }: OpenTable): OpenTexts | undefined {
  const goesBothWays = ({ field, labels }: OpenTexts): boolean =>
    namesKind(field) && ["in", "out"].every((way) => labels.some((label) => directionInWords(label) === way));
  const areInitials = ({ labels, field }: OpenTexts): boolean =>
    labels.length === 3 &&
    labels.every((label) => label.length <= 2 && !/^(?:y|n|no)$/i.test(label)) &&
    (field.includes("/") || (date !== undefined && (namesKind(field) || /^column \d+$/.test(field))));
  return texts.find(
    (column) =>
      mayBe(column) &&
      column.labels.length > 2 &&
      ((hasFewLabels(column, 3) && (isAnnounced(column) || areInitials(column))) ||
        (date && hasFewLabels(column, 2 * MOST_MARKS) && goesBothWays(column))),
  );
}
