import type { Span } from "@feed/core";
import { type Line, readLines } from "./markdown-lines.js";

const HAS_CONTENT = /[\p{L}\p{N}]/u;
const ONLY_BOLD = /^(\*\*|__)[^*_]*[^*_.!?。]\1$/;

/**
 * Takes statements out of a Markdown block and leaves it readable: what hung on a removed line goes with it,
 * no heading, lead-in or table header is left with nothing under it, and numbered lists close their gaps.
 * `statements` are all of the block's, in order; `failed` are those to remove; `alsoGone` are the others that went.
 */
export function removeStatements<Part extends Span>(
  block: string,
  statements: readonly Part[],
  failed: ReadonlySet<Part>,
): { text: string; alsoGone: Part[] } {
  const lines = readLines(block);
  cutSpans(lines, [...failed]);
  dropDependents(lines);
  dropEmptyIntroductions(lines, statements);
  renumber(lines);

  let at = 0;
  const alsoGone = statements.filter((statement) => {
    while ((lines[at + 1]?.bodyStart ?? Infinity) < statement.end) at++;
    return !failed.has(statement) && lines[at]?.dropped;
  });
  const text = lines
    .filter((line) => !line.dropped)
    .map((line) => line.prefix + line.body)
    .join("\n")
    .replace(/\n(?:[ \t\r>]*\n){2,}/g, "\n\n")
    .replace(/^(?:[ \t\r>]*\n)+/, "")
    .trimEnd();
  return { text, alsoGone };
}

function cutSpans(lines: readonly Line[], spans: readonly Span[]): void {
  let first = 0;
  for (const line of lines) {
    while ((spans[first]?.end ?? Infinity) <= line.bodyStart) first++;
    const end = line.bodyStart + line.body.length;
    const pieces: string[] = [];
    let from = 0;
    for (let index = first, span = spans[index]; span && span.start < end; span = spans[++index]) {
      pieces.push(line.body.slice(from, Math.max(0, span.start - line.bodyStart)));
      from = span.end - line.bodyStart;
    }
    if (pieces.length > 0) keepOnly(line, [...pieces, line.body.slice(from)]);
  }
}

function keepOnly(line: Line, pieces: readonly string[]): void {
  let body = pieces.reduce((kept, piece) => kept + (kept === "" || kept.endsWith(" ") ? piece.trimStart() : piece), "");
  body = body.trimEnd();
  // The cut may have taken one mark of a pair.
  if (body.split("**").length % 2 === 0) body = body.replace(/\*\*(?!.*\*\*)/, "");
  line.body = body;
  line.dropped = line.kind === "row" || !HAS_CONTENT.test(body);
}

/** Items under a removed item would read as another's, and rows mean nothing without their header. */
function dropDependents(lines: readonly Line[]): void {
  for (const line of lines) {
    const owner = line.parent;
    if (!owner?.dropped || line.dropped) continue;
    if (owner.kind === "item" && line.kind === "text") inherit(line, owner, lines);
    else if (owner.kind === "item" || owner.kind === "row") line.dropped = true;
  }
}

/** The rest of an item whose first line is gone becomes the item. */
function inherit(heir: Line, item: Line, lines: readonly Line[]): void {
  Object.assign(heir, { kind: item.kind, prefix: item.prefix, parent: item.parent, list: item.list });
  for (let index = heir.index + 1, line = lines[index]; line && isUnder(line, item); line = lines[++index]) {
    if (line.parent === item) line.parent = heir;
  }
}

function isUnder(line: Line, ancestor: Line): boolean {
  return line.kind === "blank" || line.parent === ancestor || (!!line.parent && isUnder(line.parent, ancestor));
}

/** Works upwards, so that a heading goes once the lead-in under it has gone. */
function dropEmptyIntroductions(lines: readonly Line[], statements: readonly Span[]): void {
  const children = new Map<Line | undefined, Contents>();
  let toNextHeading: Contents = "nothing";
  let toNextLeadIn: Contents = "nothing";
  for (const line of lines.toReversed()) {
    if (line.kind === "blank") continue;
    if (line.kind === "rule") {
      line.dropped ||= children.get(line.parent) === "all gone";
      continue;
    }
    const introduced =
      line.kind === "heading" ? toNextHeading : line.kind === "text" ? toNextLeadIn : children.get(line);
    if (introduced === "all gone" && !line.dropped) dropIntroduction(line, statements);

    children.set(line.parent, withLine(children.get(line.parent), line));
    toNextHeading = line.kind === "heading" && !line.dropped ? "nothing" : withLine(toNextHeading, line);
    const opensPart = line.kind === "heading" || (line.kind === "text" && line.isLeadIn);
    toNextLeadIn = opensPart && !line.dropped ? "nothing" : withLine(toNextLeadIn, line);
  }
}

/** What has become of the lines that another line introduces. */
type Contents = "nothing" | "all gone" | "some left";

function withLine(contents: Contents | undefined, line: Line): Contents {
  return contents === "some left" || !line.dropped ? "some left" : "all gone";
}

function dropIntroduction(line: Line, statements: readonly Span[]): void {
  if (line.kind === "heading" || line.kind === "row" || ONLY_BOLD.test(line.body)) line.dropped = true;
  else if (line.isLeadIn) {
    // Only its last sentence introduced anything.
    const last = statements.findLast(({ start }) => start < line.bodyStart + line.length);
    keepOnly(line, [line.body.slice(0, Math.max(0, last ? line.body.lastIndexOf(last.text) : 0))]);
  }
}

function renumber(lines: readonly Line[]): void {
  const next = new Map<object, number>();
  for (const line of lines) {
    if (!line.list || line.dropped) continue;
    const number = next.get(line.list) ?? line.list.first;
    line.prefix = line.prefix.replace(/\d+/, String(number));
    next.set(line.list, number + 1);
  }
}
