import { isIdentifier } from "../cells/type-columns.js";
import { hasWord, rankOf } from "../field-names.js";
import * as words from "../vocabulary.js";
import type { OpenTable, OpenTexts } from "./open-table.js";

const MOST_GROUPS = 4;
/** A column whose name says nothing is a group only if it has no more labels than this. */
const MOST_LABELS = 50;
const MOST_KNOWN_LABELS = 20_000;
const LONGEST_LABEL = 80;

/** What the groups would break down. */
export type Lead = "ledger" | "measure" | "count" | "nothing";

/** The columns to break totals down by, best first. */
export function groupsOf({ texts, rowCount }: OpenTable, lead: Lead): OpenTexts[] {
  const totalled = lead === "ledger" || lead === "measure";
  const fit = texts.filter(
    ({ role, words: name, labels }) =>
      labels.length > 1 &&
      !["id", "currency", "unit", "subject"].includes(role) &&
      (role === "category" || !(hasWord(name, words.PROSE) || hasWord(name, words.BOUND))),
  );
  const groups = fit
    .filter((column) => (lead !== "nothing" || groupRank(column) === 0) && isGroup(column, rowCount, totalled))
    .sort((a, b) => groupRank(a) - groupRank(b) || a.words.length - b.words.length)
    .slice(0, MOST_GROUPS);
  if (!totalled || groups.some((column) => groupRank(column) === 0)) return groups;

  // With no category, the names of the records say best where an amount went.
  const [label] = fit
    .filter(
      ({ words: name, labels, role }) =>
        role === "text" && !isIdentifier(name) && (rowCount === 1 || labels.length > 2),
    )
    .sort((a, b) => rankOf(a.words, words.NAMES) - rankOf(b.words, words.NAMES) || wordiness(b) - wordiness(a));
  if (!label || (groups.length > 0 && lead !== "ledger")) return groups;
  return [label, ...groups.filter((column) => column !== label)];
}

/** How many of the first labels read as names, and not as codes. */
function wordiness({ labels }: OpenTexts): number {
  return labels.slice(0, MOST_LABELS).filter((label) => /\p{L}{3}|\p{Lo}/u.test(label) && !/\d{6}/.test(label)).length;
}

/** "Team name" ranks as a team does, while "team id" is no group. */
function groupRank({ words: name, declared }: OpenTexts): number {
  const rank =
    declared.role === "category" ? 0 : rankOf(name.filter((word) => word !== "name").slice(-1), words.GROUPS);
  return rank === 0 && name.includes("sub") ? 1 : rank;
}

function isGroup(column: OpenTexts, rowCount: number, totalled: boolean): boolean {
  const { words: name, labels } = column;
  const rank = groupRank(column);
  const known = rank < words.GROUPS.length;
  if (!known && (isIdentifier(name) || hasWord(name, words.COORDINATE))) return false;
  if (rank === 0 && totalled) return true;
  const most = known ? Math.min(rowCount - 1, MOST_KNOWN_LABELS) : Math.min(rowCount / 2, MOST_LABELS);
  return labels.length > 2 && labels.length - 1 <= most && labels.every((label) => label.length <= LONGEST_LABEL);
}
