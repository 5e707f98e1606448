import { FIELD_LINKS } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { columnOf, type Stretch } from "../context/surroundings.js";
import type { Field } from "../facts/fact.js";
import { GENERIC_TERMS } from "../facts/fields.js";

/** How near to a figure a term stands. */
export const NEARNESS = { absent: 0, statement: 1, clause: 2, adjacent: 3 } as const;

/** How near to a figure the nearest of some terms stands. A table's header is adjacent to its column. */
export function nearnessOf(check: Check, terms: Iterable<string>): number {
  const { passage, leadIn } = check.setting;
  const column = columnOf(check.setting, check.figure);
  let nearest: number = NEARNESS.absent;
  for (const term of terms) {
    if (column && includes(column, term)) return NEARNESS.adjacent;
    if (leadIn?.passage.terms.includes(term)) nearest = Math.max(nearest, NEARNESS.statement);
    for (let at = passage.terms.indexOf(term); at >= 0; at = passage.terms.indexOf(term, at + 1)) {
      nearest = Math.max(nearest, nearnessAt(check, at));
    }
  }
  return nearest;
}

function includes({ passage, from, to }: Stretch, term: string): boolean {
  const at = passage.terms.indexOf(term, from);
  return at >= 0 && at < to;
}

function nearnessAt({ figure, setting: { passage, header } }: Check, at: number): number {
  if (header && passage.clauses[at] === 0) return NEARNESS.adjacent;
  const [start, end] = clauseAround(passage, figure.from);
  if (at === figure.to && at < end) return NEARNESS.adjacent;
  // The subject may stand between the two: "the deposit *at Dunmore* is".
  const subject = /^(?:at|for|on|of|with|in)$/.test(passage.tokens[at + 1]?.lower ?? "")
    ? passage.mentions.find(({ from, to }) => from > at && from <= at + 3 && to < figure.from)
    : undefined;
  const linksFrom = subject?.to ?? at + 1;
  const isLabelled =
    at < figure.from && figure.from - linksFrom < 5 && onlyWords(passage, linksFrom, figure.from, FIELD_LINKS);
  // In "over the limit (12.4)" the figure may be either side of the comparison.
  const isCompared = hasCue(passage, at - 3, at, "above", "below", "than") && passage.tokens[at + 1]?.lower !== "of";
  if (isLabelled && !isCompared) return NEARNESS.adjacent;
  return isLabelled || (at >= start && at < end) ? NEARNESS.clause : NEARNESS.statement;
}

/** Whether one of a field's names stands whole in a figure's clause, with a word of it next to the figure. */
export function isNamedInFull(check: Check, field: Field): boolean {
  return field.names.some(
    (name) =>
      nearnessOf(check, name) === NEARNESS.adjacent &&
      name.every((term) => nearnessOf(check, [term]) >= NEARNESS.clause),
  );
}

/** Whether the header above a figure names a field and says nothing more. */
export function isColumnOf({ setting, figure }: Check, field: Field): boolean {
  const column = columnOf(setting, figure);
  const terms = column?.passage.terms.slice(column.from, column.to).filter((term) => term !== undefined) ?? [];
  return terms.length > 0 && terms.every((term) => field.terms.has(term));
}

/** The telling terms of a field that another lacks. */
export function termsApart(field: Field, other: Field): string[] {
  return [...field.terms].filter((term) => !other.terms.has(term) && !GENERIC_TERMS.has(term));
}
