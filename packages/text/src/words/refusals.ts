import { lazy } from "../lazy.js";
import { LANGUAGES } from "../locales/languages.js";
import { listOf, patternOf } from "../locales/vocabulary.js";

const patterns = lazy(() => {
  const turns = patternOf(listOf(({ refusals }) => refusals?.turns));
  return {
    hint: new RegExp(patternOf(listOf(({ refusals }) => refusals?.hints)), "i"),
    refusal: new RegExp(LANGUAGES.flatMap(({ refusals }) => refusals?.wordings ?? []).join("|"), "i"),
    // A word of a spaced script must stand alone.
    turn: new RegExp(String.raw`[;,，；—–(:：]|\s-\s|(?<![a-zà-ž])(?:${turns})(?![a-zà-ž])`, "gi"),
  };
});

/**
 * The `[start, end)` of the point that a statement declines, if it does, in a standard wording or in `ownSentence`.
 * It ends where the statement turns to something else, since a refusal excuses its own point and never the rest.
 */
export function findRefusal(text: string, ownSentence: string | undefined): [number, number] | undefined {
  const found = findOwn(text, ownSentence) ?? findStandard(text);
  if (!found) return undefined;
  const turns = [...text.replace(/(?<=\d)[,:–](?=\d)/g, ".").matchAll(patterns().turn)];
  // What stands before a colon is the point: "Rent in May: not in this document."
  const before = turns.findLast((turn) => turn.index < found[0] && !":：".includes(turn[0]));
  return [before?.index ?? 0, turns.find((turn) => turn.index >= found[1])?.index ?? text.length];
}

function findStandard(text: string): [number, number] | undefined {
  const match = patterns().hint.test(text) ? patterns().refusal.exec(text) : null;
  return match ? [match.index, match.index + match[0].length] : undefined;
}

function findOwn(text: string, sentence: string | undefined): [number, number] | undefined {
  const wording = sentence
    ?.trim()
    .replace(/[.!。]$/, "")
    .toLowerCase();
  const start = wording ? text.toLowerCase().indexOf(wording) : -1;
  return wording && start >= 0 ? [start, start + wording.length] : undefined;
}
