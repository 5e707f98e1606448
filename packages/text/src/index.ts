export { append } from "./append.js";
export { DAY_NAMES, DAYS, EVERY_DAY, NEEDS_CAPITAL, PERIODS, WEEKEND } from "./dates/calendar.js";
export { type DateOrder, readDate, readNumberAsDate, type WrittenDate } from "./dates/read-date.js";
export { isOneDay } from "./dates/times.js";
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
export { type ReadText, readFigures } from "./figures/read-figures.js";
export { flatMap } from "./flat-map.js";
export { lazy } from "./lazy.js";
export { LANGUAGES } from "./locales/languages.js";
export * from "./locales/rule-words.js";
export { BlockTracker } from "./markdown/block-tracker.js";
export { codeClosing, type Fence, fenceFinder, findFences } from "./markdown/fences.js";
export { isTableRule, type LineKind, lineKind, lineMarker, tableCells } from "./markdown/lines.js";
export { Passage, paragraphBreak } from "./markdown/passage.js";
export { columnNamesIn, isGrid, mayBeFirstPair, startsWithHeader } from "./names/column-names.js";
export { PrivateNames } from "./names/private-names.js";
export { isValueKey, valuePairsIn } from "./names/value-pairs.js";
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
} from "./numbers/decimal.js";
export { HEDGES_BEFORE, SCALES } from "./numbers/number-words.js";
export { scaled } from "./numbers/numerals.js";
export { withUnits } from "./numbers/quantities.js";
export { readNumber, type WrittenNumber } from "./numbers/read-number.js";
export type { DecimalMark } from "./numbers/separators.js";
export { STOPS } from "./sentences/sentence-end.js";
export { type Sentence, SentenceSplitter, splitSentences } from "./sentences/sentence-splitter.js";
export { currencyInName, currencyOf, unitOf } from "./units/cell-units.js";
export { DOLLARS, WHOLE_CURRENCIES } from "./units/currencies.js";
export { divideUnits, readUnit, sameDimension } from "./units/unit-reader.js";
export { DAY, makeUnit, PERCENT, RATIO, SECONDS, UNITS, type Unit } from "./units/units.js";
export { languageOf, STOP_WORDS } from "./words/common-words.js";
export { withPlainDigits } from "./words/digits.js";
export { type PhraseTable, phraseAt, phraseBefore, phraseTable, wordSet } from "./words/phrase-table.js";
export { fold, foldCase, readings, UNSPACED } from "./words/readable-text.js";
export { findRefusal } from "./words/refusals.js";
export { remembered } from "./words/remembered.js";
export { stemOf } from "./words/stem.js";
export {
  type Conventions,
  isCapitalised,
  isIdeograph,
  placeOf,
  plainCharacters,
  type Token,
  tokenize,
} from "./words/tokens.js";
