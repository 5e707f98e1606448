import type { Scaffold } from "../scaffold/scaffold.js";
import type { Tuning } from "./params.js";
import type { Phrase } from "./phrase-index.js";
import { topicVector } from "./profiles.js";
import { buildIndex, type IndexedScaffold, type ScaffoldIndex } from "./scaffold-index.js";
import type { LayerScores, ScaffoldScore } from "./selection.js";
import { Tally } from "./tally.js";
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

interface Question {
  readonly words: readonly Word[];
  /** Its words that can name a topic. */
  readonly topical: readonly Word[];
  readonly keywords: ReadonlyMap<number, string[]>;
  readonly exact: ReadonlyMap<number, Phrase>;
}

interface Finalist {
  readonly number: number;
  readonly sum: number;
}

const FINALISTS = 3;
/**
 * The share of a signal that makes a likeness in wording alone count in full. Beside "where is my money going",
 * "where is my phone" counts for less; beside "what could this symptom mean", "what could this rash mean" does not.
 */
const ENOUGH_WORDING = 0.6;
const CONTEXT_SCORES = { domain: 0.6, previous_scaffold: 0.4, follow_up: 0 };

/** Scores questions against a fixed set of scaffolds. */
export class Matcher {
  readonly index: ScaffoldIndex;
  // Working space, which is empty again whenever `rank` returns.
  readonly #asked: Tally;
  readonly #hits: Tally;
  readonly #signals: Tally;
  readonly #descriptions: Tally;

  constructor(scaffolds: readonly Scaffold[]) {
    this.index = buildIndex(scaffolds);
    this.#asked = new Tally(this.index.vocabulary.size);
    this.#hits = new Tally(scaffolds.length);
    this.#signals = new Tally(scaffolds.length);
    this.#descriptions = new Tally(scaffolds.length);
  }

  /** The best few and the conversation's previous scaffold, or else those in `among`. Best first; the earlier wins a tie. */
  rank(words: readonly Word[], tuning: Tuning, among?: readonly Scaffold[]): Candidate[] {
    try {
      const question = this.#tally(words);
      const numbers =
        among?.map(({ id }) => this.index.numberOf.get(id) as number) ?? this.#finalists(question, tuning);
      const candidates = numbers.map((number) => this.#score(number, question, tuning));
      return candidates.sort((a, b) => b.result.score - a.result.score || a.number - b.number);
    } finally {
      this.#asked.clear();
      this.#hits.clear();
      this.#signals.clear();
      this.#descriptions.clear();
    }
  }

  #tally(words: readonly Word[]): Question {
    const { vocabulary, signals, descriptions, exactSignals } = this.index;
    signals.accumulate(vocabulary.vectorOf(words), this.#signals);
    descriptions.accumulate(topicVector(words, vocabulary), this.#descriptions);
    const keywords = new Map<number, string[]>();
    for (const sharers of this.index.keywords.find(words)) {
      for (const { scaffold, text } of sharers) {
        this.#hits.add(scaffold, 1);
        if (!keywords.get(scaffold)?.push(text)) keywords.set(scaffold, [text]);
      }
    }
    const exact = new Map<number, Phrase>();
    for (const sharers of exactSignals.find(words)) {
      for (const signal of sharers) {
        if (signal.words.length > (exact.get(signal.scaffold)?.words.length ?? 0)) exact.set(signal.scaffold, signal);
      }
    }
    // The signal tally's list then names every scaffold that has anything.
    for (const scaffold of keywords.keys()) this.#signals.add(scaffold, 0);
    for (const scaffold of exact.keys()) this.#signals.add(scaffold, 0);
    for (const scaffold of this.#descriptions.touched) this.#signals.add(scaffold, 0);
    for (const { stem } of words) if (stem !== UNKNOWN && !this.#asked.has(stem)) this.#asked.add(stem, 1);
    return { words, topical: words.filter(namesTopic), keywords, exact };
  }

  /** Picks by the weighted sum, so that only a few need their closest signal found and their matches listed. */
  #finalists(question: Question, tuning: Tuning): number[] {
    const { micro, meso, macro, meta } = tuning.layerWeights;
    const { domain, previousScaffoldId } = tuning.context;
    const best: Finalist[] = [];
    let floor = 0;
    const { touched, sums: signals } = this.#signals;
    const [descriptions, hits] = [this.#descriptions.sums, this.#hits.sums];
    const [hasExact, hasBias] = [question.exact.size > 0, tuning.bias.size > 0];
    for (let at = 0; at < touched.length; at++) {
      const number = touched[at] as number;
      let sum = meso * (signals[number] as number) + macro * (descriptions[number] as number);
      if (hits[number]) sum += micro * this.#keywordScore(number, tuning);
      if (hasExact) sum += meso * tuning.exactSignalBonus * exactness(number, question);
      if (hasBias) sum *= tuning.bias.get(this.#entry(number).scaffold.id) ?? 1;
      if (domain !== undefined && sum >= tuning.minConfidence && this.#entry(number).scaffold.domain === domain)
        sum += meta * CONTEXT_SCORES.domain;
      if (sum <= 0 || sum < floor) continue;
      insertRanked(best, { number, sum });
      if (best.length > FINALISTS) best.pop();
      floor = best[FINALISTS - 1]?.sum ?? 0;
    }
    const numbers = best.map(({ number }) => number);
    const previous = previousScaffoldId === undefined ? undefined : this.index.numberOf.get(previousScaffoldId);
    return previous === undefined || numbers.includes(previous) ? numbers : [...numbers, previous];
  }

  #score(number: number, question: Question, tuning: Tuning): Candidate {
    const entry = this.#entry(number);
    const { id, domain } = entry.scaffold;
    const exact = exactness(number, question);
    const closest =
      exact > 0 ? { signal: question.exact.get(number), coverage: 1 } : entry.signalSet.closest(this.#asked);
    const shared = entry.description.filter(({ stem }) => this.#asked.has(stem)).map(({ text }) => text);
    const context: ScaffoldScore["matched"]["context"][number][] = [];
    if (domain === tuning.context.domain) context.push("domain");
    if (id === tuning.context.previousScaffoldId) context.push("previous_scaffold");
    const trust = sharesTopic(question, entry) ? 1 : Math.min(1, closest.coverage / ENOUGH_WORDING);
    const similarity = trust * Math.max(0, this.#signals.sums[number] as number) + tuning.exactSignalBonus * exact;
    const layers = {
      micro: rounded(this.#keywordScore(number, tuning)),
      meso: closest.coverage >= tuning.minSignalCoverage ? rounded(Math.min(1, similarity)) : 0,
      macro: shared.length >= tuning.macroMinOverlap ? rounded(trust * (this.#descriptions.sums[number] as number)) : 0,
      meta: context.reduce((sum, kind) => sum + CONTEXT_SCORES[kind], 0),
    };
    const bias = tuning.bias.get(id) ?? 1;
    const matched = {
      keywords: question.keywords.get(number) ?? [],
      signal: layers.meso > 0 ? closest.signal?.text : undefined,
      description: layers.macro > 0 ? shared : [],
      context,
    };
    const score = combine(layers, bias, tuning);
    const merit = layers.meta > 0 ? combine({ ...layers, meta: 0 }, bias, tuning) : score;
    return { number, entry, merit, exactness: exact, result: { scaffoldId: id, score, layers, bias, matched } };
  }

  #keywordScore(number: number, { saturation }: Tuning): number {
    return 1 - Math.exp(-saturation * (this.#hits.sums[number] as number));
  }

  #entry(number: number): IndexedScaffold {
    return this.index.entries[number] as IndexedScaffold;
  }
}

function insertRanked(best: Finalist[], entrant: Finalist): void {
  let place = best.length;
  for (; place > 0; place--) {
    const other = best[place - 1] as Finalist;
    if (other.sum > entrant.sum || (other.sum === entrant.sum && other.number < entrant.number)) break;
    best[place] = other;
  }
  best[place] = entrant;
}

function namesTopic({ kind }: Word): boolean {
  return kind === "content" || kind === "character";
}

/** False where the question names a topic that no scaffold knows, and none that this one does. */
function sharesTopic({ topical }: Question, { stems }: IndexedScaffold): boolean {
  return topical.some(({ stem }) => stems.has(stem)) || topical.every(({ stem }) => stem !== UNKNOWN);
}

function exactness(number: number, { exact, words }: Question): number {
  return (exact.get(number)?.words.length ?? 0) / (words.length || 1);
}

function combine({ micro, meso, macro, meta }: LayerScores, bias: number, tuning: Tuning): number {
  const { layerWeights: weights, layerActivation, reinforcement } = tuning;
  const isActive = (score: number, weight: number): number => Number(weight > 0 && score > layerActivation);
  const active =
    isActive(micro, weights.micro) +
    isActive(meso, weights.meso) +
    isActive(macro, weights.macro) +
    isActive(meta, weights.meta);
  const sum = micro * weights.micro + meso * weights.meso + macro * weights.macro + meta * weights.meta;
  return sum * (1 + reinforcement * Math.max(0, active - 1)) * bias;
}

/** Equal scaffolds must tie, whatever the order in which their sums were added up. */
function rounded(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
