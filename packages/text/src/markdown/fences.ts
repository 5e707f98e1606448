/** A fenced code block. One that is never closed runs to the end of the text. */
export interface Fence {
  readonly start: number;
  readonly end: number;
  readonly closed: boolean;
  /** What stands before the backticks or tildes on the opening line. */
  readonly margin: string;
  /** The backticks or tildes. */
  readonly run: string;
  /** The first word after them, in lower case. */
  readonly language: string;
  /** The text between the opening and the closing line. */
  readonly body: { readonly start: number; readonly end: number };
}

function fenceLines(margin: string): RegExp {
  // Markdown ends a line at CR and LF alone, where `^` and `.` also do at U+2028.
  return new RegExp(String.raw`(?<![^\r\n])(${margin})((?:\x60{3}|~{3})[^\r\n]*)`, "g");
}

const FENCE_LINES = {
  /** At most three spaces, as CommonMark has it outside lists and quotes. */
  strict: fenceLines(" {0,3}"),
  /** Any indent, as the FEED format has it. */
  indented: fenceLines("[ \\t]*"),
  /** Also the marks of a quote or a list item, as in a model's reply. */
  nested: fenceLines(String.raw`[ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?`),
};

/** What may stand before a fence on its line. */
export type FenceMargin = keyof typeof FENCE_LINES;

/** The backticks or tildes with which this line opens a code block, if it does. */
export function openingFence(line: string): string | undefined {
  const run = /^(?:`{3,}|~{3,})/.exec(line)?.[0];
  return run?.startsWith("`") && line.includes("`", run.length) ? undefined : run;
}

/** Whether this line ends the code block that `run` opened. */
export function closesFence(line: string, run: string): boolean {
  return line.startsWith(run) && /^(?:`+|~+)[ \t]*$/.test(line);
}

/** The code fences of a Markdown text, in order. */
export function findFences(text: string, margins: FenceMargin = "indented"): Fence[] {
  const fences: Fence[] = [];
  if (!text.includes("```") && !text.includes("~~~")) return fences;
  let open: Fence | undefined;
  for (const { 0: whole, 1: margin = "", 2: line = "", index: start } of text.matchAll(FENCE_LINES[margins])) {
    const lineEnd = start + whole.length;
    if (open) {
      if (!closesFence(line, open.run)) continue;
      fences.push({ ...open, end: lineEnd, closed: true, body: { start: open.body.start, end: start } });
      open = undefined;
      continue;
    }
    const run = openingFence(line);
    if (run === undefined) continue;
    const language = /[\w+#-]+/.exec(line)?.[0].toLowerCase() ?? "";
    open = {
      start,
      end: text.length,
      closed: false,
      margin,
      run,
      language,
      body: { start: lineEnd, end: text.length },
    };
  }
  return open ? [...fences, open] : fences;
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

/** What must follow `text` to close the code block that it leaves open. Empty if it leaves none open. */
export function codeClosing(text: string, margins: FenceMargin = "nested"): string {
  const last = findFences(text, margins).at(-1);
  if (!last || last.closed) return "";
  // Without its indent, the fence would leave a list item and open a block of its own.
  return (text.endsWith("\n") ? "" : "\n") + last.margin.replace(/[^\t>]/g, " ") + last.run;
}
