import { type Cue, type Figure, phraseAt, type ReadText, type Token } from "@cip-feed/text";
import { dateOf } from "../days.js";
import { CITATION } from "../text/mask.js";
import { CUES, isKeyWord } from "../vocabulary.js";

/** The tokens from `from` up to `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A part of a sentence that is about one thing, as far as commas and conjunctions tell. */
export interface Clause extends Stretch {
  to: number;
  /** How many amounts or times it has. The names of a clause with none belong to the clauses around it. */
  amounts: number;
  /** Counts the turns before it, such as "but" or a semicolon. */
  readonly turn: number;
  /** In a table row, the cell that it is in, from 0. */
  readonly cell: number;
}

/** A text cut into clauses, with the cues of its words. */
export interface Clauses {
  readonly tokens: readonly Token[];
  /** By token. Those inside a figure have none. */
  readonly cues: (readonly Cue[])[];
  readonly clauses: readonly Clause[];
  /** By token. */
  readonly clauseOf: readonly Clause[];
}

/** Each figure is held against all the words of its clause, so a run of bare numbers is cut into several. */
const MAX_AMOUNTS = 12;
export const NO_CUES: readonly Cue[] = [];
const STOP: readonly Cue[] = ["turn"];
const ABOVE: readonly Cue[] = ["above"];
const PART: readonly Cue[] = ["link"];

export function readClauses({ tokens, figures }: ReadText, isRow: boolean): Clauses {
  const cues = readCues(tokens, figures);
  const amounts = figures.filter((figure) => isAmount(figure, cues));
  let clause: Clause = { from: 0, to: 0, amounts: 0, turn: 0, cell: 0 };
  const clauses = [clause];
  const clauseOf: Clause[] = [];
  let next = 0;
  for (let at = 0; at < tokens.length; at++) {
    const own = cues[at] as readonly Cue[];
    const { text } = tokens[at] as Token;
    const amount = amounts[next];
    const isTurn = own.includes("turn");
    // In "from $5 in May to $6 in June", each amount has a clause of its own.
    const isFull = clause.amounts >= MAX_AMOUNTS && amount?.from === at;
    const parts = clause.amounts > 0 && amount !== undefined && (text === ":" || comesBetweenAmounts(cues, at, amount));
    if (at > 0 && (isTurn || parts || isFull || own.includes("clause") || text[0] === CITATION)) {
      const cell = clause.cell + Number(isRow && text === "|");
      clause = { from: at, to: at, amounts: 0, turn: clause.turn + Number(isTurn), cell };
      clauses.push(clause);
    }
    if (amount?.from === at) [clause.amounts, next] = [clause.amounts + 1, next + 1];
    clause.to = at + 1;
    clauseOf.push(clause);
  }
  return { tokens, cues, clauses, clauseOf };
}

function readCues(tokens: readonly Token[], figures: readonly Figure[]): (readonly Cue[])[] {
  const cues = new Array<readonly Cue[]>(tokens.length).fill(NO_CUES);
  for (let at = 0; at < tokens.length; ) {
    const match = phraseAt(CUES, tokens, at);
    // The "e" of "e-bike" is no Italian "and".
    if (
      match?.next === at + 1 &&
      tokens[at]?.text.length === 1 &&
      tokens[at]?.kind === "word" &&
      tokens[at + 1]?.text === "-"
    ) {
      at++;
      continue;
    }
    // Only a phrase's last token has its cues, so that "as well as" ends one clause and not three.
    if (match) cues.fill(PART, at, match.next)[match.next - 1] = match.values;
    else if (tokens[at]?.text === "." && tokens[at + 1]?.spaced) cues[at] = STOP;
    // "Over the" mostly starts a span of time, but not before a budget or a limit.
    if (
      match?.values.includes("span") &&
      tokens.slice(match.next, match.next + 5).some(({ lower }) => isKeyWord(lower, "target"))
    )
      cues[at] = ABOVE;
    at = match?.next ?? at + 1;
  }
  for (const [at, figure] of figures.entries()) {
    cues.fill(NO_CUES, figure.from, figure.to);
    // The dash of a range parts nothing.
    if (figures[at + 1]?.from === figure.to + 1 && tokens[figure.to]?.text === "–") cues[figure.to] = NO_CUES;
    // "De" and "a" are "from" and "to" only around two figures.
    if (
      figures[at + 1]?.from === figure.to + 1 &&
      /^d[ae] [aà]$/.test(`${tokens[figure.from - 1]?.lower} ${tokens[figure.to]?.lower}`)
    ) {
      [cues[figure.from - 1], cues[figure.to]] = [["from"], ["to"]];
    }
  }
  return cues;
}

function isAmount(figure: Figure, cues: Clauses["cues"]): boolean {
  if (figure.kind !== "quantity") return figure.kind === "time";
  return dateOf(figure) === undefined && !cues[figure.from - 1]?.includes("recent");
}

function comesBetweenAmounts(cues: Clauses["cues"], at: number, next: Figure): boolean {
  const own = cues[at] as readonly Cue[];
  if (own.length === 0 || !(own.includes("from") || own.includes("to") || own.includes("than"))) return false;
  return findCue({ cues }, { from: at + 1, to: next.from }, "clause", "turn", "to", "from") < 0;
}

export function clauseAround({ clauseOf, clauses }: Clauses, at: number): Clause {
  return clauseOf[at] ?? (clauses[0] as Clause);
}

/** The first token of a stretch that has one of the cues, or -1. */
export function findCue({ cues }: Pick<Clauses, "cues">, { from, to }: Stretch, ...wanted: Cue[]): number {
  for (let at = Math.max(0, from); at < to && at < cues.length; at++) {
    const own = cues[at] as readonly Cue[];
    if (own.length > 0) for (const cue of wanted) if (own.includes(cue)) return at;
  }
  return -1;
}

export function hasCue(text: Pick<Clauses, "cues">, stretch: Stretch, ...wanted: Cue[]): boolean {
  return findCue(text, stretch, ...wanted) >= 0;
}

/** Whether the tokens between two places only tie them together, as "came to" and "on" do. */
export function areLinked({ cues }: Clauses, a: Stretch, b: Stretch): boolean {
  for (let at = Math.min(a.to, b.to); at < Math.max(a.from, b.from); at++) {
    if (!cues[at]?.includes("link")) return false;
  }
  return true;
}

/** 1 where a stretch tells of a rise, -1 of a fall, and 0 of neither or both. */
export function directionIn(text: Clauses, stretch: Stretch): number {
  if (hasCue(text, stretch, "negation")) return 0;
  return Number(hasCue(text, stretch, "rise")) - Number(hasCue(text, stretch, "fall"));
}

/** A text with the term of each token. */
export type Termed = Pick<ReadText, "figures"> &
  Pick<Clauses, "cues"> & { readonly terms: readonly (string | undefined)[] };

/** The terms of a stretch that say what it is about: no amounts, and no words that only link. Years are among them. */
export function wordsIn(
  { terms, figures, cues }: Termed,
  { from, to }: Stretch = { from: 0, to: terms.length },
): string[] {
  // "Outside London" is not about London.
  const isEmpty = (at: number): boolean =>
    hasCue({ cues }, { from: at, to: at + 1 }, "link", "other", "modal") ||
    hasCue({ cues }, { from: at - 1, to: at + 1 }, "except");
  const words = terms.slice(from, to).map((term, at) => (isEmpty(from + at) ? undefined : term));
  for (const figure of figures) {
    if (figure.kind === "quantity" && !figure.alternative && figure.to > from)
      words.fill(undefined, Math.max(0, figure.from - from), figure.to - from);
  }
  return words.filter((term) => term !== undefined);
}
