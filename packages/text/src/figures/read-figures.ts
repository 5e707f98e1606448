import { makeDate, readDate, readShortDate } from "../dates/dates.js";
import { readTime, readWeekdays } from "../dates/times.js";
import { IDIOMS } from "../numbers/number-words.js";
import { scaled } from "../numbers/numerals.js";
import { readQuantity, withUnits } from "../numbers/quantities.js";
import { BETWEEN, JOINERS } from "../words/common-words.js";
import { phraseAt } from "../words/phrase-table.js";
import { type Conventions, plainCharacters, type Source, type Token, tokenize } from "../words/tokens.js";
import type { CalendarDate, Figure, Quantity } from "./figure.js";
import { readIdentifier } from "./identifiers.js";
import { mayStartFigure } from "./openers.js";

/** A text with its tokens and figures. */
export interface ReadText extends Source {
  readonly figures: readonly Figure[];
}

/** The one reader of figures, for answers, questions and evidence alike. */
export function readFigures(written: string, conventions: Conventions): ReadText {
  const text = plainCharacters(written);
  const figures: Figure[] = [];
  const source = { text, tokens: tokenize(text), conventions, figures };
  for (let at = 0; at < source.tokens.length; ) {
    if (!mayStartFigure(source.tokens, at)) {
      at++;
      continue;
    }
    const idiom = phraseAt(IDIOMS, source.tokens, at);
    const figure = idiom ? undefined : readFigure(source, at, figures.at(-1));
    if (figure) figures.push(figure);
    at = idiom?.next ?? figure?.to ?? at + 1;
  }
  return source;
}

function readFigure(source: Source, at: number, last: Figure | undefined): Figure | undefined {
  const token = source.tokens[at];
  // The "T" of a timestamp starts no identifier.
  if (token?.text === "T" && last?.kind === "date" && last.to === at) return undefined;
  const weekdays = token?.kind === "word" ? readWeekdays(source, at) : undefined;
  const moment = token?.kind === "mark" ? undefined : (weekdays ?? readDate(source, at, last) ?? readTime(source, at));
  if (moment?.kind === "date" && last?.kind === "date")
    joinDates(last, moment, linkBetween(source.tokens, last, moment));
  if (moment) return moment;
  const quantity = readQuantity(source, at);
  const identifier = readIdentifier(source, at);
  if (!quantity || (identifier && isIdentifier(source, identifier, quantity))) return identifier;
  quantity.alternative = asDate(source, quantity, last);
  if (last?.kind === "quantity") join(source, last, quantity);
  return quantity;
}

// "20mg" and "1920x1080" are quantities; "7QX2M" goes on after what a quantity can explain.
function isIdentifier({ text }: Source, identifier: Figure, quantity: Quantity): boolean {
  const written = text.slice(identifier.start, identifier.end);
  if (/^\d{16}/.test(written)) return true;
  return (
    identifier.end > quantity.end &&
    !/^\d+(?:x\d+(?:x\d+)?[a-z]*|[a-zA-Z]{1,3}-\d+[a-zA-Z]{1,3}|[A-Za-z]{2,8}|s)$/.test(written)
  );
}

function asDate(source: Source, quantity: Quantity, last: Figure | undefined): Quantity["alternative"] {
  const { start, end, from, to, form, readings } = quantity;
  const value = readings[0]?.value ?? 0;
  if (form === "ordinal") return value <= 31 ? makeDate(quantity, [{ day: value }]) : undefined;
  if (form !== "digits" || to !== from + 1) return undefined;
  if (end - start === 4 && value >= 1900 && value <= 2100) return makeDate(quantity, [{ year: value }]);
  if (last?.kind === "quantity" && last.alternative && last.alternative.to > from) return last.alternative;
  return readShortDate(source, from);
}

/** How two figures hang together, if only a joining word stands between them. */
function linkBetween(tokens: readonly Token[], first: Figure, second: Figure): "range" | "list" | "part" | undefined {
  const joiner = phraseAt(JOINERS, tokens, first.to);
  if (joiner?.next !== second.from) return undefined;
  return joiner.values[0] === "list" && BETWEEN.has(tokens[first.from - 1]?.lower ?? "") ? "range" : joiner.values[0];
}

// The ends of "June 10–30, 2026" share their year, unless the span crosses into it.
function joinDates(first: CalendarDate, second: CalendarDate, link: string | undefined): void {
  if (link !== "range") return;
  first.until = second;
  const { year, month = 12 } = second.readings[0] ?? {};
  if (year === undefined) return;
  first.readings = first.readings.map((parts) => ({
    ...parts,
    year: parts.year ?? ((parts.month ?? 1) > month ? year - 1 : year),
  }));
}

// The ends of "$13.0–13.4 million" share their currency, scale and hedge.
function join({ tokens }: Source, first: Quantity, second: Quantity): void {
  const link = linkBetween(tokens, first, second);
  if (!link || link === "list") return;
  // "Rose 7% to $9.5 billion" is no range.
  const isPercentage = ({ readings }: Quantity): boolean => readings[0]?.unit?.dimension === "ratio";
  if (isPercentage(first) && !isPercentage(second) && second.scale > 1) return;
  [first.partner, second.partner] = [second, first];
  if (link === "part" || first.alternative || first.form === "fraction") return;
  const joiner = tokens[first.to]?.lower ?? "";
  if (first.scale === 1 && second.scale > 1) {
    first.readings = [...first.readings.map((reading) => scaled(reading, second.scale)), ...first.readings];
  }
  if (first.hedge === "about") second.hedge ??= "about";
  const [bare, other] = first.readings[0]?.unit ? [second, first] : [first, second];
  if (
    bare.readings.some(({ unit }) => unit) ||
    (bare === second && tokens[second.to]?.kind === "word" && joiner.length > 1)
  )
    return;
  const units = [...new Set(other.readings.map(({ unit }) => unit))];
  bare.readings = withUnits(
    bare.readings,
    joiner.length > 1 && !units.includes(undefined) ? [...units, undefined] : units,
  );
}
