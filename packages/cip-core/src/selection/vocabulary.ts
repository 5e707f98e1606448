import { stemOf } from "@cip-feed/text";
import { splitAtNegations } from "./negation.js";
import { TypoIndex } from "./typos.js";
import { VAGUE_WORDS } from "./word-lists.js";
import { isFunctionWord, isNumber, isUnspaced, splitWords } from "./words.js";

/** A word as the matcher sees it. Features are numbered; `UNKNOWN` stands for one that no scaffold has. */
export interface Word {
  readonly text: string;
  readonly stem: number;
  /** Its runs of four letters, which relate words that stemming does not. */
  readonly grams: readonly number[];
  readonly kind: "content" | "vague" | "function" | "number" | "character";
}

/** Features with their weights, of length 1 but for what no scaffold knows. */
export interface Vector {
  readonly features: readonly number[];
  readonly weights: readonly number[];
}

export const UNKNOWN = -1;
const VAGUE_STEMS: ReadonlySet<string> = new Set([...VAGUE_WORDS].map(stemOf));
/** Marks a word in a negated topic. It then matches only a scaffold's text that negates it too, or is left out. */
const NEGATED = "¬";
const GRAM_LENGTH = 4;
/** A run that more scaffolds share ("tion") relates no words, and costs the most to look up. */
const MOST_SHARERS_OF_GRAM = 16;
const SHORTEST_PART = 4;
const STEM_WEIGHT = { content: 1, vague: 0.85, function: 0.9, number: 0.5, character: 0.4 };
const PAIR_WEIGHT = 0.6;
const GRAMS_WEIGHT = 0.7;
/** Rarity is reckoned as if this many more scaffolds held only common words, so that three weigh words as 150 do. */
const IMAGINED = 100;
const IMAGINED_WITH_FUNCTION_WORD = 12;
const IMAGINED_WITH_FUNCTION_PAIR = 4;

/** Numbers the stems, word pairs and letter runs of the scaffolds, and weighs each by how few scaffolds share it. */
export class Vocabulary {
  readonly #words = new Map<string, Word>();
  readonly #stems = new Map<string, number>();
  readonly #grams = new Map<string, number>();
  /** By the first stem, then the second. */
  readonly #pairs: (Map<number, number> | undefined)[] = [];
  readonly #sharers: number[] = [];
  readonly #lastSharer: number[] = [];
  readonly #rarity: Float64Array;
  readonly #rarest: number;
  readonly #leastGramRarity: number;
  readonly #typos: TypoIndex;
  /** The stems of the keywords of one word. */
  readonly #keywords: ReadonlySet<number>;

  /** Takes the texts of each scaffold, and says which of them are keywords. */
  constructor(scaffolds: readonly (readonly string[])[], keywords: readonly string[]) {
    scaffolds.forEach((texts, scaffold) => {
      for (const text of texts) this.#learn(text, scaffold);
    });
    const rarity = (sharers: number): number => 1 + Math.log((scaffolds.length + IMAGINED) / sharers);
    this.#rarity = Float64Array.from(this.#sharers, rarity);
    this.#rarest = rarity(1);
    this.#leastGramRarity = rarity(MOST_SHARERS_OF_GRAM);
    this.#typos = new TypoIndex(
      [...this.#words.values()].filter(({ grams }) => grams.length > 0).map(({ text }) => text),
    );
    const single = keywords.map((keyword) => this.read(keyword)).filter((words) => words.length === 1);
    this.#keywords = new Set(single.flat().flatMap(({ stem, kind }) => (kind === "content" ? stem : [])));
  }

  /** The words of a text, with slips of the keyboard mended. */
  read(text: string): Word[] {
    return spellingsIn(text)
      .map((spelling) => this.#words.get(spelling) ?? this.#guess(spelling))
      .filter(({ text, stem }) => stem !== UNKNOWN || !text.startsWith(NEGATED));
  }

  /** How much a word says about the topic. */
  weightOf({ stem, kind }: Word): number {
    if (stem !== UNKNOWN) return STEM_WEIGHT[kind] * (this.#rarity[stem] as number);
    return STEM_WEIGHT[kind] * (this.#rarest - (kind === "function" ? Math.log(IMAGINED_WITH_FUNCTION_WORD) : 0));
  }

  /** Unknown words lengthen the vector without adding to it, so a question that is mostly about something else scores low. */
  vectorOf(words: readonly Word[]): Vector {
    const features: number[] = [];
    const weights: number[] = [];
    let squares = 0;
    const add = (feature: number, weight: number): void => {
      squares += weight * weight;
      if (feature === UNKNOWN) return;
      features.push(feature);
      weights.push(weight);
    };
    // A word or a pair counts once, however often it is said.
    const seen = new Set<number | string>();
    const isNew = (key: number | string): boolean => seen.size < seen.add(key).size;
    let previous = UNKNOWN;
    for (const word of words) {
      const pair = previous === UNKNOWN ? undefined : this.#pairs[previous]?.get(word.stem);
      previous = word.stem;
      if (pair !== undefined && isNew(pair)) add(pair, PAIR_WEIGHT * (this.#rarity[pair] as number));
      if (!isNew(word.stem === UNKNOWN ? word.text : word.stem)) continue;
      add(word.stem, this.weightOf(word));
      const share = GRAMS_WEIGHT / Math.sqrt(word.grams.length);
      for (const gram of word.grams) {
        const rarity = gram === UNKNOWN ? this.#rarest : (this.#rarity[gram] as number);
        if (rarity >= this.#leastGramRarity) add(gram, share * rarity);
      }
    }
    const length = Math.sqrt(squares);
    for (let at = 0; at < weights.length; at++) weights[at] = (weights[at] as number) / length;
    return { features, weights };
  }

  #guess(text: string): Word {
    const word = describe(
      text,
      (key) => this.#stems.get(key) ?? UNKNOWN,
      (key) => this.#grams.get(key) ?? UNKNOWN,
    );
    if (word.stem !== UNKNOWN || word.kind !== "content" || text.startsWith(NEGATED)) return word;
    return this.#words.get(this.#typos.correct(text) ?? "") ?? this.#keywordEnding(text) ?? word;
  }

  /** A compound is a kind of its last part: a headache is an ache, and overspending is spending. */
  #keywordEnding(text: string): Word | undefined {
    if (this.#keywords.size === 0) return undefined;
    for (let at = SHORTEST_PART; at <= text.length - SHORTEST_PART; at++) {
      const ending = this.#words.get(text.slice(at));
      if (ending && this.#keywords.has(ending.stem)) return ending;
    }
    return undefined;
  }

  #learn(text: string, scaffold: number): void {
    let previous: Word | undefined;
    for (const spelling of spellingsIn(text)) {
      const word = this.#words.get(spelling) ?? this.#learnWord(spelling);
      for (const feature of [word.stem, ...word.grams]) this.#count(feature, scaffold);
      if (previous) {
        const seconds = this.#pairs[previous.stem] ?? new Map<number, number>();
        this.#pairs[previous.stem] = seconds;
        const isCommon = previous.kind === "function" && word.kind === "function";
        this.#count(this.#number(seconds, word.stem, isCommon ? IMAGINED_WITH_FUNCTION_PAIR : 0), scaffold);
      }
      previous = word;
    }
  }

  #learnWord(text: string): Word {
    const imagined = isFunctionWord(text) ? IMAGINED_WITH_FUNCTION_WORD : 0;
    const word = describe(
      text,
      (key) => this.#number(this.#stems, key, imagined),
      (key) => this.#number(this.#grams, key, 0),
    );
    this.#words.set(text, word);
    return word;
  }

  #number<Key>(table: Map<Key, number>, key: Key, imagined: number): number {
    const known = table.get(key);
    if (known !== undefined) return known;
    table.set(key, this.#sharers.length);
    this.#lastSharer.push(UNKNOWN);
    this.#pairs.push(undefined);
    return this.#sharers.push(imagined) - 1;
  }

  #count(feature: number, scaffold: number): void {
    if (this.#lastSharer[feature] === scaffold) return;
    this.#lastSharer[feature] = scaffold;
    this.#sharers[feature] = (this.#sharers[feature] as number) + 1;
  }
}

function spellingsIn(text: string): string[] {
  return splitAtNegations(text).flatMap(({ text: stretch, isNegated }) =>
    splitWords(stretch).map((word) => (isNegated && !isFunctionWord(word) ? NEGATED + stemOf(word) : word)),
  );
}

function describe(text: string, numberStem: (stem: string) => number, numberGram: (gram: string) => number): Word {
  if (text.startsWith(NEGATED)) return { text, stem: numberStem(text), grams: [], kind: "content" };
  if (isNumber(text)) return { text, stem: numberStem(text), grams: [], kind: "number" };
  if (isFunctionWord(text)) return { text, stem: numberStem(text), grams: [], kind: "function" };
  if (isUnspaced(text)) return { text, stem: numberStem(text), grams: [], kind: "character" };
  const padded = `<${text}>`;
  const grams: number[] = [];
  for (let at = 0; at + GRAM_LENGTH <= padded.length; at++) grams.push(numberGram(padded.slice(at, at + GRAM_LENGTH)));
  const stem = stemOf(text);
  return { text, stem: numberStem(stem), grams, kind: VAGUE_STEMS.has(stem) ? "vague" : "content" };
}
