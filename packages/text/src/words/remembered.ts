const MAX_WORDS = 8192;
/** V8 keeps the whole text alive behind a longer slice of it. */
const MAX_LENGTH = 12;

/**
 * Remembers what a function makes of short words, of which a language uses few over and over.
 * Raise `longest` only for words that are no slice of a long text, such as keys.
 */
export function remembered<Made>(make: (word: string) => Made, longest: number = MAX_LENGTH): (word: string) => Made {
  const known = new Map<string, Made>();
  return (word) => {
    let made = known.get(word);
    if (made !== undefined) return made;
    made = make(word);
    if (known.size === MAX_WORDS) known.clear();
    if (word.length <= longest) known.set(word, made);
    return made;
  };
}
