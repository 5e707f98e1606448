import { MAX_DEPTH, tooDeep } from "../shape/plain-data.js";
import { checkCells, checkRows, MAX_ROWS } from "./limits.js";

const [QUOTE, COMMA, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 44, 91, 92, 93, 123, 125];

/** Refuses JSON that is past a limit before it is parsed, which can take fifty times its size in memory. */
export function checkJsonSize(name: string, text: string): void {
  // A shorter text cannot hold too many rows, and is cheap to parse however deep it is.
  if (text.length <= 2 * MAX_ROWS) return;
  const outer: number[] = [];
  let items = 0;
  let cells = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === COMMA) {
      cells++;
      if (++items > MAX_ROWS) checkRows(name, items);
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (outer.push(items) > MAX_DEPTH) throw tooDeep();
      items = 1;
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      items = outer.pop() ?? 0;
    }
  }
  checkCells(name, 0, cells);
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return text.length;
}
