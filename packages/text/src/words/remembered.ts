const MAX_WORDS = 8192;
/** V8 keeps the whole text alive behind a longer slice of it. */
const MAX_LENGTH = 12;

/** Remembers what a function makes of short words, of which a language uses few over and over. */
export function remembered(make: (word: string) => string): (word: string) => string {
  const known = new Map<string, string>();
  return (word) => {
    let made = known.get(word);
    if (made !== undefined) return made;
    made = make(word);
    if (known.size === MAX_WORDS) known.clear();
    if (word.length <= MAX_LENGTH) known.set(word, made);
    return made;
  };
}
