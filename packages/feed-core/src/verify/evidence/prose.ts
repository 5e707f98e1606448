import type { Figure, ReadText } from "@cip-feed/text";
import { type Clauses, clauseAround, directionIn, readClauses } from "../reading/clauses.js";
import type { Prose } from "./model.js";

type Sentences = ReadText & { readonly terms: readonly (string | undefined)[] };

/** What the clause of a figure in prose says about it. Few are ever asked for, so it is worked out on demand. */
export function proseOf(figure: Figure, read: Sentences): Prose {
  return new ProseAround(figure, read);
}

const clausesOfText = new WeakMap<Sentences, Clauses>();

class ProseAround implements Prose {
  readonly #figure: Figure;
  readonly #read: Sentences;
  #terms: ReadonlySet<string> | undefined;

  constructor(figure: Figure, read: Sentences) {
    this.#figure = figure;
    this.#read = read;
  }

  get terms(): ReadonlySet<string> {
    const { tokens, terms } = this.#read;
    const { from, to } = clauseAround(this.#clauses(), this.#figure.from);
    this.#terms ??= new Set(
      terms.slice(from, to).filter((term, at): term is string => !!term && tokens[from + at]?.kind === "word"),
    );
    return this.#terms;
  }

  get direction(): number {
    const clauses = this.#clauses();
    return directionIn(clauses, clauseAround(clauses, this.#figure.from));
  }

  #clauses(): Clauses {
    const clauses = clausesOfText.get(this.#read) ?? readClauses(this.#read, false);
    clausesOfText.set(this.#read, clauses);
    return clauses;
  }
}
