const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const VALUES: ReadonlyMap<string, number> = new Map([
  ["a", 1],
  ...[...UNITS, ...TEENS].map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
]);
const SCALES: Readonly<Record<string, number>> = { hundred: 100, thousand: 1000 };

const SMALL = `(?:(?:${TENS.join("|")})(?:[ -](?:${UNITS.join("|")}))?|${[...TEENS, ...UNITS].join("|")})`;
const IN_WORDS = `(?:a|${SMALL}) (?:hundred|thousand)(?: (?:and )?${SMALL})?|${SMALL}`;

/** A count as people type it: "2000", "2,000", "2k" or "two thousand". */
export const COUNT: string = `(?<count>\\d{1,3}(?:,\\d{3}){1,3}|\\d{1,9}(?:\\.\\d)?k|\\d{1,12}|${IN_WORDS})`;

/** The value of what `COUNT` matched, unless it is 0. */
export function readCount(typed = ""): number | undefined {
  const value = /^\d/.test(typed)
    ? Number(typed.replaceAll(",", "").replace(/k$/i, "e3"))
    : typed
        .toLowerCase()
        .split(/[ -]/)
        .reduce((sum, word) => sum * (SCALES[word] ?? 1) + (VALUES.get(word) ?? 0), 0);
  return value > 0 ? value : undefined;
}
