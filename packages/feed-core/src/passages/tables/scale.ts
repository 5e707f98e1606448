import { lazy } from "@cip-feed/text";

/** The words for each scale, and the marks that stand for it after a currency, as in `£m` and `US$'000`. */
const SCALES = [
  { name: "thousands", factor: 1e3, words: "thousands?|tausend|milliers|['’]000s?|000['’]?s", marks: "k|['’]? ?000" },
  { name: "millions", factor: 1e6, words: "millions?|millionen|millones|mio", marks: "m|mm|mn" },
  { name: "billions", factor: 1e9, words: "billions?|milliarden|milliards|mrd", marks: "b|bn" },
] as const;

const CURRENCY = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|CHF|JPY|RMB|CNY|SEK|NOK|DKK|AUD|CAD))`;
const NO_NUMBER_BEFORE = String.raw`(?<!(?:\d|\b(?:an?|one|two|three|five|ten|hundred|several|of|per))[ -]?)`;

/** In a header or a label, the bare word gives the scale. */
const inHeader = lazy(() =>
  SCALES.map(({ words, marks }) => {
    return new RegExp(
      String.raw`${NO_NUMBER_BEFORE}(?<!\p{L})(?:${words})\b|${CURRENCY} ?['’]?(?:${marks})\b(?![,.]\d)`,
      "iu",
    );
  }),
);

/** In running text it takes a caption's wording, so that "in millions of homes" gives none. */
const inText = lazy(() =>
  SCALES.map(({ words, marks }) => {
    const ofMoney = String.raw` of (?:\S+ ){0,2}(?:dollars|euros?|pounds|yen|francs|shares|${CURRENCY})`;
    const caption = String.raw`(?:\b(?:in|en) |\( ?|^)(?:[A-Z]{0,2}${CURRENCY} ?)?(?:${words})(?:${ofMoney}|\b(?! of\b|-))`;
    return new RegExp(String.raw`${caption}|(?:\(|\bin |^)[A-Z]{0,2}${CURRENCY} ?(?:${marks})\b(?![,.]\d)`, "iu");
  }),
);

/** The scale that a header or a row's label names. */
export function scaleIn(header: string): number | undefined {
  return firstNamed(inHeader(), header);
}

/** The scale that a caption such as "(in millions, except per share data)" gives. */
export function scaleOfCaption(text: string): number | undefined {
  return firstNamed(inText(), text);
}

/** "In millions, except shares in thousands" names the scale of most amounts first. */
function firstNamed(patterns: readonly RegExp[], text: string): number | undefined {
  const places = patterns.map((pattern) => text.search(pattern));
  const first = Math.min(...places.filter((place) => place >= 0));
  return SCALES[places.indexOf(first)]?.factor;
}

/** `"millions"` for 1,000,000. */
export function scaleName(factor: number): string {
  return SCALES.find((scale) => scale.factor === factor)?.name ?? String(factor);
}
