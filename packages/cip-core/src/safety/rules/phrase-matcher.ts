import { fold, UNSPACED } from "@cip-feed/text";
import { CipError } from "../../errors.js";
import { PhraseAutomaton } from "./phrase-automaton.js";

/** A phrase as it was configured, and the rule that it belongs to. */
export interface Phrase {
  readonly rule: string;
  readonly text: string;
}

/** A place where a phrase stands in a folded text. */
export interface PhraseMatch {
  readonly phrase: Phrase;
  readonly start: number;
  readonly end: number;
}

const MAX_PHRASE_LENGTH = 1000;
// Korean has spaces, but joins its particles and endings to the word.
const LETTER = String.raw`(?![${UNSPACED}\p{sc=Hangul}])[\p{L}\p{N}\p{M}]`;
/** Matches at a position inside a word, a number ("4.5") or a negation ("can't"), or before a mark. */
const INSIDE_WORD = new RegExp(
  String.raw`(?<=${LETTER})${LETTER}|(?<=[\p{L}\p{M}])\p{M}|(?<=\d)[.,]\d|(?<=\d[.,])\d|(?<=n)'t\b`,
  "uy",
);
/** A mark that is part of the wording, as in "5*" or "api_key". */
const OWN_MARK = /[*_~]/;

/** Finds any number of phrases in one pass, as whole words where the script has them. */
export class PhraseMatcher {
  readonly #phrases: readonly Phrase[];
  readonly #folded: readonly string[];
  readonly #automaton: PhraseAutomaton;

  /** `describe` names a rule's place in the configuration, for errors. */
  constructor(phrases: readonly Phrase[], describe: (rule: string) => string) {
    this.#phrases = phrases;
    this.#folded = phrases.map(({ rule, text }) => foldPhrase(text, describe(rule)));
    this.#automaton = new PhraseAutomaton(this.#folded);
  }

  /** The phrases in the form in which they are compared. */
  get folded(): readonly string[] {
    return this.#folded;
  }

  /** A quick test of unfolded text: `false` means that no phrase is in it. */
  mayMatch(text: string): boolean {
    if (this.#phrases.length === 0) return false;
    // A link's address may stand in the middle of a phrase.
    return this.#automaton.mayHold(text) || text.includes("](");
  }

  /** Every match in `folded`, which is a folded reading of `original`. */
  *matches(folded: string, original: string): Generator<PhraseMatch> {
    for (const id of this.#automaton.candidates(folded)) {
      const phrase = this.#phrases[id] as Phrase;
      const wording = this.#folded[id] as string;
      if (!hasOwnMarks(original, phrase.text)) continue;
      for (let start = folded.indexOf(wording); start >= 0; start = folded.indexOf(wording, start + 1)) {
        const end = start + wording.length;
        if (!isInsideWord(folded, start) && !isInsideWord(folded, end)) yield { phrase, start, end };
      }
    }
  }
}

function foldPhrase(phrase: string, place: string): string {
  if (typeof phrase !== "string") throw new CipError("invalid_config", `${place} has a phrase that is not text.`);
  if (phrase.length > MAX_PHRASE_LENGTH) {
    throw new CipError("invalid_config", `${place} has a phrase of over ${MAX_PHRASE_LENGTH} characters. Shorten it.`);
  }
  const folded = fold(phrase);
  if (PhraseAutomaton.canFind(folded)) return folded;
  throw new CipError(
    "invalid_config",
    `${place} has an empty phrase, or one of marks alone. Remove it or use a pattern.`,
  );
}

function isInsideWord(text: string, index: number): boolean {
  INSIDE_WORD.lastIndex = index;
  return INSIDE_WORD.test(text);
}

/** Folding drops such marks, so "5*" would otherwise match every "5". A pair of them is only emphasis. */
function hasOwnMarks(original: string, phrase: string): boolean {
  const mark = OWN_MARK.exec(phrase)?.[0];
  return mark === undefined || phrase.split(mark).length % 2 === 1 || original.includes(mark);
}
