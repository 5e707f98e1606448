/** A fenced code block. One that is never closed runs to the end of the text. */
export interface Fence {
  readonly start: number;
  readonly end: number;
  readonly closed: boolean;
}

const FENCE_LINE = /(?<=^|\n)[ \t]*(`{3,}|~{3,})([^\n]*)/g;

/** The code fences of a Markdown text, in order. */
export function findFences(text: string): Fence[] {
  const fences: Fence[] = [];
  if (!text.includes("```") && !text.includes("~~~")) return fences;
  let open: { start: number; run: string } | undefined;
  for (const { 0: line, 1: run = "", 2: rest = "", index } of text.matchAll(FENCE_LINE)) {
    if (!open) {
      if (run[0] === "~" || !rest.includes("`")) open = { start: index, run };
    } else if (run.startsWith(open.run) && rest.trim() === "") {
      fences.push({ start: open.start, end: index + line.length, closed: true });
      open = undefined;
    }
  }
  if (open) fences.push({ start: open.start, end: text.length, closed: false });
  return fences;
}

/** Gives the fence that an offset lies in. Offsets must be asked for in rising order. */
export function fenceFinder(text: string): (offset: number) => Fence | undefined {
  const fences = findFences(text);
  let next = 0;
  return (offset) => {
    while (next < fences.length && (fences[next] as Fence).end <= offset) next++;
    const fence = fences[next];
    return fence && fence.start <= offset ? fence : undefined;
  };
}
