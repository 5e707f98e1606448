/** Words by the numbers that they count, from `first` on. `|` parts two words for one number. */
export function counting(first: number, words: string, step = 1): Record<number, string> {
  return Object.fromEntries(words.split(/\s+/).map((word, index) => [first + index * step, word.replaceAll("|", " ")]));
}
