/** A stretch of a text. `end` is exclusive. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A change to a text: the stretch gives way to `text`. */
export interface Edit extends Stretch {
  readonly text: string;
}

/** A text after some edits, with the way from the old offsets to the new. */
export interface Edited {
  readonly text: string;
  /** Where each edit's text now stands. */
  readonly inserted: readonly Stretch[];
  /** The stretches that no edit touched, at their new places. */
  readonly move: <Part extends Stretch>(parts: readonly Part[]) => Part[];
}

export function overlap(a: Stretch, b: Stretch): boolean {
  return a.start < b.end && b.start < a.end;
}

export function shifted<Part extends Stretch>(parts: readonly Part[], by: number): Part[] {
  return parts.map((part) => ({ ...part, start: part.start + by, end: part.end + by }));
}

/** Applies edits. One that overlaps an earlier one only widens it. */
export function edit(original: string, edits: readonly Edit[]): Edited {
  const applied: (Stretch & { readonly growth: number })[] = [];
  const inserted: Stretch[] = [];
  let text = "";
  let done = 0;
  for (const { start, end, text: replacement } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start >= done) {
      text += original.slice(done, start) + replacement;
      inserted.push({ start: text.length - replacement.length, end: text.length });
    }
    done = Math.max(done, end);
    applied.push({ start, end: done, growth: text.length - done });
  }
  return {
    text: text + original.slice(done),
    inserted,
    move: (parts) =>
      parts.flatMap((part) => {
        const last = applied.findLast(({ start }) => start < part.end);
        return last && last.end > part.start ? [] : shifted([part], last?.growth ?? 0);
      }),
  };
}

/** Finds stretches of `original` again in a changed form of it. One whose text is gone is left out. */
export function relocated<Part extends Stretch>(parts: readonly Part[], original: string, changed: string): Part[] {
  if (changed === original) return [...parts];
  let done = 0;
  return parts.flatMap((part) => {
    const own = original.slice(part.start, part.end);
    // The characters beside it tell the "5" that is meant from the one in "15".
    const framed = changed.indexOf(original.slice(Math.max(0, part.start - 1), part.end + 1), Math.max(0, done - 1));
    const start = framed < 0 ? changed.indexOf(own, done) : framed + Math.min(1, part.start);
    if (start < 0) return [];
    done = start + own.length;
    return [{ ...part, start, end: done }];
  });
}
