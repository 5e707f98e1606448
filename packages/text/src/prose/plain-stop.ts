import { BEFORE_NUMBER, CAPITALISED_TITLES, LEADING, TRAILING } from "./abbreviations.js";
import { GOES_ON, WAIT } from "./sentence-end.js";

const ABBREVIATIONS: ReadonlySet<string> = new Set([...LEADING, ...CAPITALISED_TITLES, ...TRAILING, ...BEFORE_NUMBER]);
const LONGEST = Math.max(...[...ABBREVIATIONS].map(({ length }) => length));
const SPACE = 0x20;
const LINE_FEED = 0x0a;

/**
 * What `sentenceEnd` would answer for the commonest stops, without its cost: a point inside a number, and a stop after
 * an ordinary lower-case word. It gives `undefined` for any other.
 */
export function plainStop(text: string, at: number, ended: boolean): number | undefined {
  if (at === 0 || text.charCodeAt(at) !== 0x2e) return undefined;
  const previous = text.charCodeAt(at - 1);
  if (!isLowerCase(previous) && !isDigit(previous)) return undefined;
  if (at + 1 === text.length) return ended ? GOES_ON : WAIT;
  const next = text.charCodeAt(at + 1);
  if (isDigit(next) || isLowerCase(next)) return GOES_ON;
  if (next !== SPACE && next !== LINE_FEED) return undefined;

  let start = at;
  while (start > 0 && at - start <= LONGEST && isLowerCase(text.charCodeAt(start - 1))) start--;
  if (at - start > LONGEST) return 1;
  const isWord = at - start > 1 && start > 0 && text.charCodeAt(start - 1) === SPACE;
  return isWord && !ABBREVIATIONS.has(text.slice(start, at)) ? 1 : undefined;
}

function isLowerCase(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
