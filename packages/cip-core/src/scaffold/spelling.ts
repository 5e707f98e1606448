import { distance } from "fastest-levenshtein";

const LISTED = 30;

/** Cuts short a pile of combining marks, which no language has and which takes quadratic time to normalise. */
export function withFewMarks(text: string): string {
  return text.replace(/[\p{M}\uff9e\uff9f]{9,}/gu, (marks) => [...marks].slice(0, 8).join(""));
}

/** A name without case or separators: "Account Number" and `account_number` are alike. One of marks alone is kept. */
export function foldName(name: string): string {
  const folded = withFewMarks(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, "");
  return folded || name;
}

/** The known name that `name` is most likely a slip for. */
export function closestName(name: string, known: Iterable<string>): string | undefined {
  const typed = foldName(name);
  let best: string | undefined;
  let fewest = Infinity;
  for (const candidate of known) {
    const folded = foldName(candidate);
    const allowed = folded.length < 4 ? 0 : folded.length < 7 ? 1 : 2;
    if (Math.abs(folded.length - typed.length) > allowed) continue;
    const edits = editsBetween(typed, folded);
    if (edits <= allowed && edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** Edit distance, in which two swapped neighbours are one slip. */
export function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}

/** The end of a message about an unknown name: a suggestion, and what there is to choose from. */
export function choices(name: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none.";
  const near = closestName(name, known);
  const more = known.length > LISTED ? ` and ${known.length - LISTED} more` : "";
  return `${near ? `Did you mean "${near}"? ` : ""}Known: ${known.slice(0, LISTED).join(", ")}${more}.`;
}
