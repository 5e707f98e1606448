import { currencyOf, unitOf } from "@cip-feed/text";
import { folded, type Labels, united } from "../cells/store.js";
import { isIdentifier } from "../cells/type-columns.js";
import { hasWord, rankOf, wordsOf } from "../field-names.js";
import type { Steps } from "../steps.js";
import { CATEGORY, CURRENCY_FIELD, GROUPS, PER_PIECE, QUANTITY_UNIT, UNIT_FIELD } from "../vocabulary.js";
import { hasFewLabels, type OpenTable, type OpenTexts, settle } from "./open-table.js";

const MOST_UNITS = 200;

/** Finds the columns of currencies, units, categories and ids, and unites the spellings of each label. */
export function* settleTexts({ texts, numbers, rowCount }: OpenTable): Steps<void> {
  for (const column of texts) settleText(column, rowCount);
  // A wallet without prices holds each amount in its coin.
  const hasPrices = numbers.some(({ words }) => hasWord(words, PER_PIECE));
  const coins = texts.find(({ field }) => /^(?:asset|coin)$/i.test(field));
  const areTickers = coins?.labels.every((label) => /^[A-Z\d.]{0,8}$/.test(label));
  if (coins && areTickers && !hasPrices && !texts.some(({ role }) => role === "currency"))
    settle(coins, "currency", "its cells are coins");
  for (const column of texts) {
    // Case matters in an id and in a unit: mW is not MW.
    if (column.role === "id" || column.role === "unit") continue;
    Object.assign(column, column.role === "currency" ? yield* asCurrencies(column) : yield* united(column, folded));
  }
}

function settleText(column: OpenTexts, rowCount: number): void {
  const { words, labels } = column;
  const few = hasFewLabels(column, MOST_UNITS) ? labels.slice(1) : [];
  if (hasWord(words, CURRENCY_FIELD) && few.length > 0) settle(column, "currency", "its name says so");
  if (hasWord(words, UNIT_FIELD) && few.length > 0) settle(column, "unit", "its name says so");
  if (hasWord(words, CATEGORY) && !isIdentifier(words)) settle(column, "category", "its name says so");
  if (few.length > 0 && few.every(currencyOf)) settle(column, "currency", "its cells are currencies");
  if (2 * few.filter(isUnit).length > few.length) settle(column, "unit", "its cells are units");
  // In a few rows, each status or account may well differ.
  const mayGroup = rankOf(words.slice(-1), GROUPS) < GROUPS.length;
  if (isIdentifier(words) && !mayGroup && rowCount > 1 && labels.length > rowCount) {
    settle(column, "id", "its name says so, and no two rows share a value");
  }
}

/** A single letter may as well be a size or a mark. */
function isUnit(label: string): boolean {
  if (label.length < 2 || /^(?:n\/a|in|days?)$/i.test(label) || currencyOf(label)) return false;
  return (
    QUANTITY_UNIT.has(wordsOf(label).join("")) ||
    (unitOf(label) !== undefined && !/^\p{Lu}.*\/\p{Lu}\p{L}/u.test(label))
  );
}

/** The currency that a label stands for, in whatever case, width or punctuation it was typed. */
function spelled(label: string): string {
  const plain = label.normalize("NFKC").replace(/\.$/, "");
  return currencyOf(label) ?? currencyOf(plain) ?? currencyOf(plain.toUpperCase()) ?? label;
}

/** Labels with each currency under its code. */
export function* asCurrencies({ codes, labels }: Labels): Steps<Labels> {
  return yield* united({ codes, labels: labels.map(spelled) }, String);
}
