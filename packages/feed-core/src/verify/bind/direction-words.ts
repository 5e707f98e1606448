import { HEDGES_BEFORE, phraseBefore, wordSet } from "@cip-feed/text";
import type { Check, Problem } from "../context/check.js";
import { clauseAround, hasCue, onlyWords, type Passage } from "../context/passage.js";
import type { Fact } from "../facts/fact.js";

/** A word or sign that says which way something differs. */
export interface DirectionWord {
  readonly at: number;
  readonly text: string;
  readonly sign: number;
  /** A movement is over time ("rose"); a comparison is with something else ("above"). */
  readonly kind: "movement" | "comparison";
}

const BEFORE_AMOUNT = wordSet(
  "by of a an um de del di dello en em met un d ' ( , : just only another sharply slightly further 了 约 し",
);
const AFTER_AMOUNT = wordSet("a an per month year week day point points - ) monthly annual yearly de の");

/** The direction word at a token, if it is one. */
export function directionAt({ cues, tokens }: Passage, at: number): DirectionWord | undefined {
  const cue = cues[at]?.find((one) => one === "rise" || one === "fall" || one === "above" || one === "below");
  if (!cue) return undefined;
  let text = "";
  for (let near = Math.max(0, at - 1); near <= at + 1; near++) {
    const token = cues[near] === cues[at] ? tokens[near] : undefined;
    if (token) text += (token.spaced && text ? " " : "") + token.text;
  }
  const kind = cue === "rise" || cue === "fall" ? "movement" : "comparison";
  return { at, text, sign: cue === "rise" || cue === "above" ? 1 : -1, kind };
}

/** The direction that belongs to a figure as its amount: "rose by 5%", "$62 over", "a 5% drop", "+5%". */
export function directionOf({ figure, setting: { passage }, targets }: Check): DirectionWord | undefined {
  const { tokens } = passage;
  if (figure.kind === "quantity" && figure.signed) {
    return {
      at: figure.from,
      text: tokens[figure.from]?.text ?? "",
      sign: Math.sign(targets[0]?.value ?? 0),
      kind: "movement",
    };
  }
  const start = phraseBefore(HEDGES_BEFORE, tokens, figure.from)?.start ?? figure.from;
  // In "$5 (about 6%) higher" the word is that of both figures.
  const close =
    tokens[figure.to]?.text === "("
      ? tokens.findIndex(({ text }, at) => at > figure.to && at < figure.to + 7 && text === ")")
      : -1;
  const end = Math.max(figure.to, close + 1);
  for (let at = end; at < end + 3 && onlyWords(passage, end, at, AFTER_AMOUNT); at++) {
    const word = directionAt(passage, at);
    // In "$500 over 3 months" and "5% up from" the word starts something else.
    if (word && !startsPeriod(passage, at)) return word;
  }
  for (let at = start - 1; at >= start - 3 && onlyWords(passage, at + 1, start, BEFORE_AMOUNT); at--) {
    const word = directionAt(passage, at);
    if (word) return word.kind === "movement" || at < start - 1 || tokens[at]?.text.length === 1 ? word : undefined;
  }
  return undefined;
}

function startsPeriod({ tokens, figures }: Passage, at: number): boolean {
  if (!/^(?:over|under|past)$/.test(tokens[at]?.lower ?? "")) return false;
  const words = tokens.slice(at + 1, at + 4).map(({ lower }) => lower);
  const isLength = figures.some(
    (next) =>
      next.kind === "quantity" &&
      next.from > at &&
      next.from < at + 4 &&
      next.readings[0]?.unit?.dimension === "duration",
  );
  return (
    isLength ||
    words.some((word) =>
      /^(?:last|past|same|next|prior|previous|period|time|year|month|quarter|week|course|life|plan)$/.test(word),
    )
  );
}

/** Whether a figure's clause denies, supposes or advises, so that its direction says nothing of the evidence. */
export function isHypothetical({ figure, setting: { passage } }: Check): boolean {
  const [start, end] = clauseAround(passage, figure.from);
  return hasCue(passage, start, end, "negation") || hasCue(passage, 0, end, "condition", "modal");
}

/** The problem of a direction word that disagrees with `fact`, which is a clause such as "5 is less than 7". */
export function wrongDirection(word: DirectionWord, truth: string, expected: Fact | undefined): Problem {
  return { kind: "problem", code: "wrong_direction", reason: `goes with "${word.text}", but ${truth}`, expected };
}
