import { lazy } from "../lazy.js";
import { LANGUAGES } from "../locales/languages.js";
import { listOf, meaningsOf, numbersOf, phrasesOf, wordsOf } from "../locales/vocabulary.js";
import { phraseTable, wordSet } from "../words/phrase-table.js";
import { INTL_NAMES } from "./intl-names.js";

/** The names for each month from January, or for each day from Sunday. */
function namesOf(part: "months" | "days", count: number, languages = LANGUAGES): string[] {
  const lists = languages.flatMap(({ tag, calendar }) => [
    INTL_NAMES[tag]?.[part].split(",") ?? [],
    calendar?.[part] ?? [],
  ]);
  return Array.from({ length: count }, (_, index) => lists.map((names) => names[index] ?? "").join(" "));
}

export const MONTHS = phraseTable(namesOf("months", 12).map((names, index) => [index + 1, names]));

/** A word as cells are compared: in lower case and without accents, which exports often drop. */
export function withoutAccents(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ı", "i");
}

const SHORTEST_ABBREVIATION = 3;

/** Each start of a name, with its month unless two have it. The first language decides: "mar" is not Finnish November. */
const monthStarts = lazy(() => {
  const months = new Map<string, number | undefined>();
  for (const language of LANGUAGES.toReversed()) {
    const names = namesOf("months", 12, [language]).flatMap((list, index) =>
      [...wordSet(withoutAccents(list))].map((name) => [name, index + 1] as const),
    );
    const own = new Map<string, number | undefined>();
    for (const [name, month] of names) {
      for (let length = SHORTEST_ABBREVIATION; length < name.length; length++) {
        const start = name.slice(0, length);
        own.set(start, own.has(start) && own.get(start) !== month ? undefined : month);
      }
    }
    for (const [start, month] of [...own, ...names]) months.set(start, month);
  }
  return months;
});

/** The month, from 1, that a name or any abbreviation of it stands for. The word is as `withoutAccents` gives it. */
export function monthOf(word: string): number | undefined {
  return monthStarts().get(word);
}

/** Two digits are read as POSIX reads them: 69 is 1969, and 68 is 2068. */
export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

/** Days as bits, Sunday first. */
export const WEEKDAYS_ONLY = 0b0111110;
export const WEEKEND = 0b1000001;
export const EVERY_DAY = 0b1111111;

/** For messages. */
export const DAY_NAMES = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"] as const;

export const DAYS = phraseTable<number>([
  ...namesOf("days", 7).map((names, index) => [1 << index, names] as const),
  [WEEKDAYS_ONLY, listOf(({ calendar }) => calendar?.weekdays)],
  [WEEKEND, listOf(({ calendar }) => calendar?.weekend)],
  [EVERY_DAY, listOf(({ calendar }) => calendar?.everyDay)],
]);

// `locales/language.ts` says what each list holds.
export const NEEDS_CAPITAL = wordsOf(({ calendar }) => calendar?.needCapital);
export const NEEDS_NUMBER = wordsOf(({ calendar }) => calendar?.needNumber);
export const NOT_AFTER_MONTH = wordsOf(({ calendar }) => calendar?.notAfterMonth);
export const DATE_LINKS = wordsOf(({ calendar }) => calendar?.of);
export const BEFORE_YEAR = phrasesOf(({ calendar }) => calendar?.beforeYear);
export const QUARTERS = numbersOf(({ calendar }) => calendar?.quarters);
export const TIME_WORDS = numbersOf(({ calendar }) => calendar?.times);

const PERIOD_DAYS = { hour: 1 / 24, day: 1, week: 7, month: 30, quarter: 91, year: 365 };

/** The period that a rate is given for, by its length in days. */
export const PERIODS = phraseTable(
  meaningsOf(({ calendar }) => calendar?.per).map(([period, phrases]) => [PERIOD_DAYS[period], phrases]),
);
