import type { Scaffold } from "../scaffold/scaffold.js";
import type { Tuning } from "./params.js";
import type { Phrase } from "./phrase-index.js";
import { topicVector } from "./profiles.js";
import { buildIndex, type IndexedScaffold, type ScaffoldIndex } from "./scaffold-index.js";
import type { LayerScores, ScaffoldScore } from "./selection.js";
import { UNKNOWN, type Word } from "./vocabulary.js";

/** A scaffold that was scored in full. */
export interface Candidate {
  readonly number: number;
  readonly entry: IndexedScaffold;
  readonly result: ScaffoldScore;
  /** Its score without the context layer, which never selects by itself. */
  readonly merit: number;
  /** The share of the question that is one of its signals, word for word. */
  readonly exactness: number;
}

/** What narrows or adds to a ranking by words. */
export interface RankOptions {
  /** The only scaffolds to score. */
  readonly among?: readonly Scaffold[];
  /** By scaffold, how close an embedder puts the question to it. */
  readonly meanings?: readonly number[];
}

/** A question, with what it shares with each scaffold, by the scaffold's number. */
interface Question {
  readonly words: readonly Word[];
  readonly stems: ReadonlySet<number>;
  /** Its words that can name a topic. */
  readonly topical: readonly Word[];
  readonly keywords: ReadonlyMap<number, string[]>;
  /** The longest signal that it holds word for word. */
  readonly exact: ReadonlyMap<number, Phrase>;
  readonly signals: ReadonlyMap<number, number>;
  readonly descriptions: ReadonlyMap<number, number>;
  readonly meanings: readonly number[] | undefined;
}

const FINALISTS = 3;
/**
 * The share of a signal that makes a likeness in wording alone count in full. Beside "where is my money going",
 * "where is my phone" counts for less; beside "what could this symptom mean", "what could this rash mean" does not.
 */
const ENOUGH_WORDING = 0.6;
/** Lets a question that is nearly as close as a scaffold's own signals select it with no word in common. */
const SHARE_OF_MEANING_ALONE = 0.4;
const CONTEXT_SCORES = { domain: 0.6, previous_scaffold: 0.4, follow_up: 0 };

/** Scores questions against a fixed set of scaffolds. */
export class Matcher {
  readonly index: ScaffoldIndex;

  constructor(scaffolds: readonly Scaffold[]) {
    this.index = buildIndex(scaffolds);
  }

  /** The best few and the conversation's previous scaffold, or else those in `among`. Best first; the earlier wins a tie. */
  rank(words: readonly Word[], tuning: Tuning, { among, meanings }: RankOptions = {}): Candidate[] {
    const question = this.#compare(words, meanings);
    const numbers = among?.map(({ id }) => this.index.numberOf.get(id) as number) ?? this.#finalists(question, tuning);
    const candidates = numbers.map((number) => this.#score(number, question, tuning));
    return candidates.sort((a, b) => b.result.score - a.result.score || a.number - b.number);
  }

  #compare(words: readonly Word[], meanings: readonly number[] | undefined): Question {
    const { vocabulary, signals, descriptions, exactSignals } = this.index;
    const keywords = new Map<number, string[]>();
    for (const { scaffold, text } of this.index.keywords.find(words))
      keywords.set(scaffold, [...(keywords.get(scaffold) ?? []), text]);
    const exact = new Map<number, Phrase>();
    for (const signal of exactSignals.find(words))
      if (signal.words.length > (exact.get(signal.scaffold)?.words.length ?? 0)) exact.set(signal.scaffold, signal);
    return {
      words,
      stems: new Set(words.map(({ stem }) => stem)),
      topical: words.filter(namesTopic),
      keywords,
      exact,
      signals: signals.dotProducts(vocabulary.vectorOf(words)),
      descriptions: descriptions.dotProducts(topicVector(words, vocabulary)),
      meanings,
    };
  }

  /** Picks by a rough score, so that only a few need their closest signal found and their matches listed. */
  #finalists(question: Question, tuning: Tuning): number[] {
    const { signals, descriptions, keywords, exact, meanings = [] } = question;
    const related = new Set([signals, descriptions, keywords, exact, meanings].flatMap((each) => [...each.keys()]));
    const numbers = [...related]
      .map((number) => ({ number, score: this.#roughScore(number, question, tuning) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.number - b.number)
      .slice(0, FINALISTS)
      .map(({ number }) => number);
    const previous = this.index.numberOf.get(tuning.context.previousScaffoldId ?? "");
    return previous === undefined || numbers.includes(previous) ? numbers : [...numbers, previous];
  }

  #roughScore(number: number, question: Question, tuning: Tuning): number {
    const { id, domain } = this.#entry(number).scaffold;
    const { micro, meso, macro, meta } = tuning.layerWeights;
    const sum =
      micro * keywordScore(number, question, tuning) +
      meso * ((question.signals.get(number) ?? 0) + tuning.exactSignalBonus * exactness(number, question)) +
      macro * (question.descriptions.get(number) ?? 0);
    const score = blend(rounded(sum), number, question, tuning) * (tuning.bias.get(id) ?? 1);
    const isHinted = domain === tuning.context.domain && score >= tuning.minConfidence;
    return isHinted ? score + meta * CONTEXT_SCORES.domain : score;
  }

  #score(number: number, question: Question, tuning: Tuning): Candidate {
    const entry = this.#entry(number);
    const { id, domain } = entry.scaffold;
    const exact = exactness(number, question);
    const closest =
      exact > 0 ? { signal: question.exact.get(number), coverage: 1 } : this.#closestSignal(entry, question);
    const shared = entry.description.filter(({ stem }) => question.stems.has(stem)).map(({ text }) => text);
    const context: ScaffoldScore["matched"]["context"][number][] = [];
    if (domain === tuning.context.domain) context.push("domain");
    if (id === tuning.context.previousScaffoldId) context.push("previous_scaffold");
    const trust = trustInWording(question, entry, closest.coverage);
    const similarity = trust * Math.max(0, question.signals.get(number) ?? 0) + tuning.exactSignalBonus * exact;
    const layers = {
      micro: rounded(keywordScore(number, question, tuning)),
      meso: trust > 0 && closest.coverage >= tuning.minSignalCoverage ? rounded(Math.min(1, similarity)) : 0,
      macro: shared.length >= tuning.macroMinOverlap ? rounded(trust * (question.descriptions.get(number) ?? 0)) : 0,
      meta: context.reduce((sum, kind) => sum + CONTEXT_SCORES[kind], 0),
    };
    const matched = {
      keywords: question.keywords.get(number) ?? [],
      signal: layers.meso > 0 ? closest.signal?.text : undefined,
      description: layers.macro > 0 ? shared : [],
      context,
    };
    const bias = tuning.bias.get(id) ?? 1;
    const meaning = question.meanings?.[number];
    const score = blend(combine(layers, tuning), number, question, tuning) * bias;
    const merit = blend(combine({ ...layers, meta: 0 }, tuning), number, question, tuning) * bias;
    const result = { scaffoldId: id, score, layers, ...(meaning !== undefined && { meaning }), bias, matched };
    return { number, entry, merit, exactness: exact, result };
  }

  /** The signal of whose weight the question holds the greatest share. */
  #closestSignal({ signals }: IndexedScaffold, { stems }: Question): { signal?: Phrase; coverage: number } {
    const weigh = (words: readonly Word[]): number =>
      words.reduce((sum, word) => sum + this.index.vocabulary.weightOf(word), 0);
    let closest: { signal?: Phrase; coverage: number } = { coverage: 0 };
    for (const signal of signals) {
      const coverage = rounded(weigh(signal.words.filter(({ stem }) => stems.has(stem))) / weigh(signal.words));
      if (coverage > closest.coverage) closest = { signal, coverage };
    }
    return closest;
  }

  #entry(number: number): IndexedScaffold {
    return this.index.entries[number] as IndexedScaffold;
  }
}

function namesTopic({ kind }: Word): boolean {
  return kind === "content" || kind === "character";
}

function hasNoTopic(words: readonly Word[]): boolean {
  return words.every(({ kind }) => kind === "function");
}

/** How far a likeness to a scaffold's texts counts, from 0 to 1. */
function trustInWording({ words, topical }: Question, { stems, signals }: IndexedScaffold, coverage: number): number {
  // "What is it?" is like many signals and about none, unless the scaffold is for such talk as "how are you".
  if (hasNoTopic(words)) return Number(signals.some((signal) => hasNoTopic(signal.words)));
  const sharesTopic = topical.some(({ stem }) => stems.has(stem)) || topical.every(({ stem }) => stem !== UNKNOWN);
  return sharesTopic ? 1 : Math.min(1, coverage / ENOUGH_WORDING);
}

function keywordScore(number: number, { keywords }: Question, { saturation }: Tuning): number {
  return 1 - Math.exp(-saturation * (keywords.get(number)?.length ?? 0));
}

function exactness(number: number, { exact, words }: Question): number {
  return (exact.get(number)?.words.length ?? 0) / (words.length || 1);
}

function combine(layers: LayerScores, { layerWeights, layerActivation, reinforcement }: Tuning): number {
  const names = ["micro", "meso", "macro", "meta"] as const;
  const active = names.filter((name) => layerWeights[name] > 0 && layers[name] > layerActivation).length;
  const sum = names.reduce((total, name) => total + layers[name] * layerWeights[name], 0);
  return sum * (1 + reinforcement * Math.max(0, active - 1));
}

/** A meaning above `neutralMeaning` raises the score of the words, and one below it lowers it, unless a keyword was used. */
function blend(byWords: number, number: number, { meanings, keywords }: Question, tuning: Tuning): number {
  const meaning = meanings?.[number];
  if (meaning === undefined) return byWords;
  const blended = byWords + tuning.meaningWeight * (meaning - tuning.neutralMeaning);
  const byMeaningAlone = SHARE_OF_MEANING_ALONE * tuning.meaningWeight * meaning;
  return rounded(Math.max(blended, byMeaningAlone, keywords.has(number) ? byWords : 0));
}

/** Equal scaffolds must tie, whatever the order in which their sums were added up. */
function rounded(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
