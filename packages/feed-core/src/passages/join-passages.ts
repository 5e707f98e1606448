import { FeedError } from "../errors.js";
import { type Passage, PLACE_FIELDS, prosePassage } from "./passage.js";

/**
 * Joins neighbours until at most `limit` passages are left. Nothing is lost but detail: each keeps a line of its own.
 * Prose is joined before table rows are, since a joined row no longer has columns.
 */
export function joinedToFit(passages: readonly Passage[], limit: number): Passage[] {
  const rowCount = passages.filter(({ type }) => type === "data").length;
  const sourceOf = ({ provenance }: Passage): number => provenance.passage.source;
  const isProseOfOnePage = (a: Passage, b: Passage): boolean =>
    a.type === "quote" && b.type === "quote" && a.provenance.passage.page === b.provenance.passage.page;
  const ways = [...(rowCount < limit ? [isProseOfOnePage] : []), (): boolean => true];
  for (const mayJoin of ways) {
    const runs = runsOf(passages, (a, b) => sourceOf(a) === sourceOf(b) && mayJoin(a, b));
    if (runs.length >= limit) continue;
    // Each run may end in a short piece, so the size leaves room for one of those a run.
    const size = Math.ceil((passages.length - runs.length) / (limit - runs.length));
    return runs.flatMap((run) =>
      Array.from({ length: Math.ceil(run.length / size) }, (_, at) => joined(run.slice(at * size, (at + 1) * size))),
    );
  }
  throw new FeedError(
    "too_many_blocks",
    "There are 9,999 sources or more. Pass the answer as `about`, or fewer sources.",
  );
}

function runsOf(passages: readonly Passage[], belongTogether: (a: Passage, b: Passage) => boolean): Passage[][] {
  const runs: Passage[][] = [];
  for (const passage of passages) {
    const run = runs.at(-1);
    if (run?.[0] && belongTogether(run[0], passage)) run.push(passage);
    else runs.push([passage]);
  }
  return runs;
}

function joined(run: readonly Passage[]): Passage {
  const [first] = run as [Passage];
  if (run.length === 1) return first;
  const { scale, page, headings, ...place } = first.provenance.passage;
  const last = (run.at(-1) as Passage).provenance.passage;
  const shared = {
    ...(page && page === last.page && { page }),
    ...(headings && String(headings) === String(last.headings) && { headings }),
  };
  return prosePassage(run.map(lineOf).join("\n"), { ...place, ...shared, end: last.end });
}

function lineOf({ fields, provenance }: Passage): string {
  const scale = fields.scale ? ` ${fields.scale.replace(/s$/, "")}` : "";
  const values = Object.entries(fields).filter(([key]) => !PLACE_FIELDS.has(key));
  const parts = values.map(([key, value]) => {
    const amount = key !== "item" && /\d$/.test(value) ? value + scale : value;
    const header = provenance.measures?.[key]?.of;
    return header ? `${header}: ${amount}` : amount;
  });
  return parts.join("; ");
}
