import type { Word } from "./vocabulary.js";

/** Longer phrases are not looked for whole, which bounds the work for each word of a question. */
const MOST_WORDS = 48;

/** A keyword or an intent signal of one scaffold. */
export interface Phrase {
  readonly scaffold: number;
  readonly text: string;
  readonly words: readonly Word[];
}

interface Node {
  next?: Map<number, Node>;
  phrases?: Phrase[];
}

/** Finds whole phrases in a question, comparing by stem. */
export class PhraseIndex {
  readonly #root: Node = {};

  constructor(phrases: readonly Phrase[]) {
    for (const phrase of phrases) {
      if (phrase.words.length === 0 || phrase.words.length > MOST_WORDS) continue;
      let node = this.#root;
      for (const { stem } of phrase.words) {
        const child = node.next?.get(stem) ?? {};
        node.next = (node.next ?? new Map()).set(stem, child);
        node = child;
      }
      node.phrases ??= [];
      // "spend" and "spending" are one keyword.
      if (node.phrases.at(-1)?.scaffold !== phrase.scaffold) node.phrases.push(phrase);
    }
  }

  /** For each phrase that the words hold, its occurrence in each scaffold that has it. */
  find(words: readonly Word[]): Phrase[] {
    const found = new Set<readonly Phrase[]>();
    for (let start = 0; start < words.length; start++) {
      let node: Node | undefined = this.#root;
      for (let at = start; node && at < words.length; at++) {
        node = node.next?.get((words[at] as Word).stem);
        if (node?.phrases) found.add(node.phrases);
      }
    }
    return [...found].flat();
  }
}
