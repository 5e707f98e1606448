export {
  divide,
  formatUnits,
  intendedDigits,
  isSameAmount,
  type Numeric,
  percent,
  plainDigits,
  scaleOf,
  toNumeric,
  toUnits,
  withoutLastZeros,
} from "./cells/decimal.js";
export { type DateOrder, readDate, readNumberAsDate, type WrittenDate } from "./cells/read-date.js";
export { type DecimalMark, readNumber, type WrittenNumber } from "./cells/read-number.js";
export { currencyInName, currencyOf, unitOf, WHOLE_CURRENCIES } from "./cells/units.js";
export type {
  CalendarDate,
  DateParts,
  Figure,
  Identifier,
  Quantity,
  Reading,
  Time,
  Weekdays,
} from "./figures/figure.js";
export { identifierKey, shapeOf } from "./figures/identifiers.js";
export { scaled } from "./figures/numerals.js";
export { withUnits } from "./figures/quantities.js";
export { type ReadText, readFigures } from "./figures/read-figures.js";
export { isOneDay } from "./figures/times.js";
export {
  type Conventions,
  isCapitalised,
  isIdeograph,
  placeOf,
  plainCharacters,
  type Token,
  tokenize,
} from "./figures/tokens.js";
export { divideUnits, readUnit, sameDimension } from "./figures/unit-reader.js";
export { lazy } from "./lazy.js";
export { ABBREVIATIONS, BEFORE_NUMBER } from "./lexicon/abbreviations.js";
export {
  CALENDAR_CONSTANTS,
  DAY_NAMES,
  DAYS,
  EVERY_DAY,
  NEEDS_CAPITAL,
  PARTS_OF_YEAR,
  PERIODS,
  TIME_ZONE,
  WEEKEND,
} from "./lexicon/calendar.js";
export { CUES, type Cue } from "./lexicon/cues.js";
export { HEDGES_BEFORE, SCALES } from "./lexicon/numbers.js";
export { type PhraseTable, phraseAt, phraseBefore, phraseTable, wordSet } from "./lexicon/phrase-table.js";
export { REFUSALS } from "./lexicon/refusals.js";
export { DAY, DOLLARS, PERCENT, RATIO, SECONDS, UNITS, type Unit } from "./lexicon/units.js";
export {
  CHANGE_KEYS,
  COUNT_KEYS,
  CURRENCY_KEYS,
  DETERMINERS,
  DOUBTFUL_KEY_UNITS,
  EXCLUDERS,
  FIELD_LINKS,
  GENERIC_KEY_WORDS,
  HISTORY_WORDS,
  ID_KEYS,
  LINKS,
  MONEY_KEYS,
  NAME_FILLERS,
  QUALIFIER_CUES,
  QUALIFIER_KEYS,
  type Qualifier,
  RANK_WORDS,
  RATIO_KEYS,
  SCORE_KEYS,
  SECTION_KEY,
  SELECTORS,
  STOP_WORDS,
  SYNONYMS,
  UNIT_KEYS,
  WEAK_LABELS,
} from "./lexicon/words.js";
export { append, flatMap } from "./lists.js";
export { LANGUAGES } from "./locales/languages.js";
export * from "./locales/rule-words.js";
export { BlockTracker } from "./prose/block-tracker.js";
export { codeClosing } from "./prose/code-fence.js";
export { withPlainDigits } from "./prose/digits.js";
export { type Fence, fenceFinder, findFences } from "./prose/fences.js";
export { Passage, paragraphBreak } from "./prose/passage.js";
export { fold, foldCase, readings, UNSPACED } from "./prose/readable-text.js";
export { STOPS } from "./prose/sentence-end.js";
export { type Sentence, SentenceSplitter, splitSentences } from "./prose/sentence-splitter.js";
export { remembered } from "./remembered.js";
