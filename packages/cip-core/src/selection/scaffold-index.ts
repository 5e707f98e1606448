import type { Scaffold } from "../scaffold/scaffold.js";
import { indexSignals } from "./index-signals.js";
import { type Phrase, PhraseIndex } from "./phrase-index.js";
import { Postings } from "./postings.js";
import { descriptionProfile } from "./profiles.js";
import { Vocabulary, type Word } from "./vocabulary.js";

/** A scaffold with its texts as words. */
export interface IndexedScaffold {
  readonly scaffold: Scaffold;
  readonly keywords: readonly Phrase[];
  readonly signals: readonly Phrase[];
  /** Of its description and name, each stem once, less function words. */
  readonly description: readonly Word[];
  /** The stems of all its texts. */
  readonly stems: ReadonlySet<number>;
}

/** All that selection works out once for a set of scaffolds. They are numbered in the order of registration. */
export interface ScaffoldIndex {
  readonly entries: readonly IndexedScaffold[];
  readonly numberOf: ReadonlyMap<string, number>;
  readonly vocabulary: Vocabulary;
  readonly keywords: PhraseIndex;
  readonly exactSignals: PhraseIndex;
  readonly signals: Postings;
  readonly descriptions: Postings;
}

export function buildIndex(scaffolds: readonly Scaffold[]): ScaffoldIndex {
  const vocabulary = new Vocabulary(
    scaffolds.map(textsOf),
    scaffolds.flatMap(({ applicability }) => applicability.keywords),
  );
  const entries = scaffolds.map((scaffold, number) => indexScaffold(scaffold, number, vocabulary));
  const descriptions = new Postings(entries.map(({ description }) => descriptionProfile(description, vocabulary)));
  return {
    entries,
    numberOf: new Map(scaffolds.map(({ id }, number) => [id, number])),
    vocabulary,
    keywords: new PhraseIndex(entries.flatMap((entry) => entry.keywords)),
    exactSignals: new PhraseIndex(entries.flatMap((entry) => entry.signals)),
    signals: indexSignals(
      entries.map(({ signals }) => signals),
      descriptions,
      vocabulary,
    ),
    descriptions,
  };
}

function textsOf({ applicability, description, displayName }: Scaffold): string[] {
  return [...applicability.keywords, ...applicability.intentSignals, displayName, description];
}

function indexScaffold(scaffold: Scaffold, number: number, vocabulary: Vocabulary): IndexedScaffold {
  const phrase = (text: string): Phrase => ({ scaffold: number, text, words: vocabulary.read(text) });
  const described = vocabulary
    .read(`${scaffold.displayName} ${scaffold.description}`)
    .filter(({ kind }) => kind !== "function");
  const keywords = scaffold.applicability.keywords.map(phrase);
  const signals = scaffold.applicability.intentSignals.map(phrase);
  const words = [...keywords, ...signals].flatMap((each) => each.words).concat(described);
  return {
    scaffold,
    keywords,
    signals,
    description: [...new Map(described.map((word) => [word.stem, word])).values()],
    stems: new Set(words.map(({ stem }) => stem)),
  };
}
