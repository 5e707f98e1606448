import { type Figure, PERIODS, phraseAt, type ReadText } from "@cip-feed/text";
import { dateOf } from "../days.js";
import {
  type Clause,
  type Clauses,
  clauseAround,
  directionIn,
  hasCue,
  readClauses,
  wordsIn,
} from "../reading/clauses.js";
import type { Prose } from "./model.js";

/** A text of the evidence. Its clauses are read when one of its figures first needs them. */
export interface Sentences extends ReadText {
  readonly terms: readonly (string | undefined)[];
  clauses: Clauses | undefined;
}

/** What the clause of a figure in prose says about it. Few are ever asked for, so it is worked out on demand. */
export function proseOf(figure: Figure, read: Sentences): Prose {
  return new ProseAround(figure, read);
}

/** How many clauses back the words that a clause leaves out may stand. */
const MAX_LEANING = 4;

class ProseAround implements Prose {
  readonly #figure: Figure;
  readonly #read: Sentences;
  #terms: ReadonlySet<string> | undefined;

  constructor(figure: Figure, read: Sentences) {
    this.#figure = figure;
    this.#read = read;
  }

  get terms(): ReadonlySet<string> {
    this.#terms ??= new Set(termsAround(this.#figure, this.#read, this.#clauses()));
    return this.#terms;
  }

  get isNegated(): boolean {
    const clauses = this.#clauses();
    return hasCue(clauses, { from: clauseAround(clauses, this.#figure.from).from, to: this.#figure.from }, "negation");
  }

  get per(): number | undefined {
    const { tokens } = this.#read;
    const { from, to } = this.#figure;
    const clause = clauseAround(this.#clauses(), from);
    // "6 books a year", "$150 per customer per year", "a yearly income of $24,000".
    const after =
      tokens[to]?.kind === "word" ? phraseAt(PERIODS, tokens, to + (tokens[to]?.lower === "per" ? 2 : 1)) : undefined;
    if (after && after.next <= clause.to) return after.values[0];
    const before =
      tokens[from - 1]?.lower === "of" && from - 3 >= clause.from ? phraseAt(PERIODS, tokens, from - 3) : undefined;
    return before?.next === from - 2 ? before.values[0] : undefined;
  }

  get direction(): number {
    const clauses = this.#clauses();
    return directionIn(clauses, clauseAround(clauses, this.#figure.from));
  }

  #clauses(): Clauses {
    this.#read.clauses ??= readClauses(this.#read, false);
    return this.#read.clauses;
  }
}

/** In "bag drop closes at 45 minutes for domestic and 60 for other flights", the second clause leans on the first. */
function termsAround(figure: Figure, read: Sentences, text: Clauses): string[] {
  const termed = { terms: read.terms, figures: read.figures, cues: text.cues };
  if (text.cues.some((cues) => cues.includes("respectively"))) return wordsIn(termed);
  const own = clauseAround(text, figure.from);
  const at = text.clauses.indexOf(own);
  const sidesOf = ({ from, to, amounts }: Clause): [string[], string[]] => {
    const first = amounts > 0 ? read.figures.find((one) => one.from >= from && !dateOf(one)) : undefined;
    const middle = Math.min(to, first?.from ?? to);
    return [wordsIn(termed, { from, to: middle }), wordsIn(termed, { from: middle, to })];
  };
  const sides = text.clauses
    .slice(Math.max(0, at - MAX_LEANING), at + 1)
    .filter(({ turn }) => turn === own.turn)
    .map(sidesOf);
  const [before = []] = sides.findLast(([words]) => words.length > 0) ?? [];
  const [, after = []] = sides.findLast(([, words]) => words.length > 0) ?? [];
  return [...before, ...after];
}
