/** Words that ask nothing by themselves. A word that could change the answer, such as "not" or "can", is none. */
const FILLERS = new Set(
  `a about all am amount amounts an and any are at be been by data dataset did do does entries file for from get got had
  has have how i in is it ive just me money my now of on our overall please record records result results row rows s
  statement table tell that the there this to transaction transactions us was we were what whats when which with you`.split(
    /\s+/,
  ),
);

/** A text in lower case, without accents and apostrophes. */
export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
}

export function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words that say what a question is about. */
export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLERS.has(word));
}

/** The words of a question that nothing has explained yet. A "·" stands where some were taken out. */
export class Words {
  #rest: string;

  constructor(text: string) {
    this.#rest = ` ${wordsOf(text).join(" ")} `;
  }

  get unread(): string[] {
    return contentWords(this.#rest);
  }

  /** Takes out what matches, and returns the first match with its groups. */
  take(pattern: string): RegExpMatchArray | undefined {
    const whole = new RegExp(`(?<= )(?:${pattern})(?= )`, "gu");
    const [match] = this.#rest.matchAll(whole);
    if (match) this.#rest = this.#rest.replace(whole, "·");
    return match;
  }

  /** Takes out a name, in the singular or the plural. */
  takeName(name: string): boolean {
    return this.mayName(name) && this.take(`${stemOf(name)}(?:s|es|y|ies)?`) !== undefined;
  }

  /** Whether some word starts as the name does. */
  mayName(name: string): boolean {
    const stem = stemOf(name);
    return stem !== "" && this.#rest.includes(` ${stem}`);
  }
}

function stemOf(name: string): string {
  return wordsOf(name)
    .join(" ")
    .replace(/(?<=\p{L}{3})(?:ies|y|s)$/u, "");
}
