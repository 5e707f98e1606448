import type { CurrencyName } from "../units/currencies.js";
import type { MeasureName } from "../units/measures.js";
import type { RuleWords } from "./rule-words.js";

/** Phrases in lower case. White space parts the phrases, and `_` the words of one: `"about close_to"`. */
export type Phrases = string;

/** Phrases by what they mean. */
export type PhrasesBy<Meaning extends string | number> = Readonly<Partial<Record<Meaning, Phrases>>>;

/** How a figure may differ from the value that it stands for. */
export type Hedge = "about" | "over" | "under" | "justOver" | "justUnder";

/**
 * What the words beside a figure make of it: a hedge, a limit that may also be meant as a hedge ("up to 500"), or a
 * limit that is exact ("a maximum of 500"). `none` is for longer phrases that only look like one ("adds up to").
 */
export type Qualification = Hedge | "atMost" | "atLeast" | "maximum" | "minimum" | "none";

/** The words of one language. Leave out what you do not know: the rest is still read. */
export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  /** Words that name nothing. They are dropped from a text in any language, so none may be another's noun. */
  readonly stopWords?: Phrases;
  /** More of its commonest words, which only serve to tell the language of a text. */
  readonly commonWords?: Phrases;
  /** Forms that a stemmer cannot relate, as `form:base`. */
  readonly irregularForms?: Phrases;
  readonly links?: Links;
  readonly numbers?: NumberWords;
  readonly beforeFigure?: PhrasesBy<Qualification>;
  readonly afterFigure?: PhrasesBy<Qualification>;
  /** With this, even empty, the full names of its months and weekdays are taken from `Intl`. */
  readonly calendar?: CalendarWords;
  /** Its words for the units and currencies of `units/`, which has their symbols. */
  readonly units?: PhrasesBy<MeasureName | CurrencyName>;
  /** Words for units that are everyday words too, so that the number may as well have no unit. */
  readonly doubtfulUnits?: Phrases;
  readonly sentences?: SentenceWords;
  readonly refusals?: RefusalWords;
  readonly ruleWords?: RuleWords;
  /** Texts, each with the figures that it must give. `figures/read-figures.test.ts` runs them. */
  readonly examples?: Readonly<Record<string, string>>;
}

/** The small words between figures. */
export interface Links {
  readonly and?: Phrases;
  readonly or?: Phrases;
  readonly between?: Phrases;
  /** "4 *to* 9", "Monday *through* Friday". */
  readonly through?: Phrases;
  /** "3 *out of* 5". */
  readonly outOf?: Phrases;
  /** "One *in* five". */
  readonly inEvery?: Phrases;
  /** "Miles *per* hour". */
  readonly per?: Phrases;
  /** "14 litres *a* minute". */
  readonly each?: Phrases;
  /** "About *a* 5% rise". */
  readonly article?: Phrases;
  /** A value must follow one of these, so brackets around it are a minus and no aside: "a result *of* (1,234)". */
  readonly beforeValue?: Phrases;
}

export interface NumberWords {
  /** Numbers that are one phrase. */
  readonly cardinals?: PhrasesBy<number>;
  /** Those that are a word or a name elsewhere, as "elf" is. They count within a number, or before money or time. */
  readonly doubtfulCardinals?: PhrasesBy<number>;
  /** Where a number is written as one word: its parts other than the cardinals. Those that only join are 0. */
  readonly compoundParts?: PhrasesBy<number>;
  /** "Treinta *y* dos". */
  readonly joiners?: Phrases;
  readonly ordinals?: PhrasesBy<number>;
  /** "3*rd*". */
  readonly ordinalEndings?: Phrases;
  /** An ordinal in words is a figure only near one of these: "the third month *in a row*". */
  readonly streaks?: Phrases;
  /** Words that multiply the number before them. */
  readonly scales?: PhrasesBy<number>;
  /** Letters that do so only on a sum of money: "$5*MM*". */
  readonly moneyScales?: PhrasesBy<number>;
  /** The article that means one before a scale or a fraction: "*a* million", "*a* third". */
  readonly one?: Phrases;
  /** Parts of a whole, by their denominator. */
  readonly fractions?: PhrasesBy<number>;
  /** "A quarter" is a figure only after one of these, or before one of the next. */
  readonly beforeFraction?: Phrases;
  readonly afterFraction?: Phrases;
  /** Phrases that are a ratio by themselves. Their first word is the figure. */
  readonly ratios?: PhrasesBy<number>;
  /** "*Half an* hour". */
  readonly halfA?: Phrases;
  /** "Two *and a half*". */
  readonly andAHalf?: Phrases;
  /** "*Twice* a day". They are figures only before a period. */
  readonly frequencies?: PhrasesBy<number>;
  /** Terms that look like figures and are none. */
  readonly idioms?: Phrases;
}

export interface CalendarWords {
  /** The abbreviations and other forms that `Intl` does not give, from January and from Sunday. */
  readonly months?: readonly Phrases[];
  readonly days?: readonly Phrases[];
  readonly weekdays?: Phrases;
  readonly weekend?: Phrases;
  readonly everyDay?: Phrases;
  /** Names of months and days that are other words too, unless they have a capital. */
  readonly needCapital?: Phrases;
  /** Names of months that are other words too, unless a day stands before them or a year after. */
  readonly needNumber?: Phrases;
  /** After one of these, a short name with no number is no month: "May *be*". */
  readonly notAfterMonth?: Phrases;
  /** "The 3rd *of* May *of* 2026". */
  readonly of?: Phrases;
  /** "*FY*24". */
  readonly beforeYear?: Phrases;
  readonly quarters?: PhrasesBy<number>;
  /** Times of day, by minutes after midnight. */
  readonly times?: PhrasesBy<number>;
  /** "5 *o'clock*". */
  readonly oClock?: Phrases;
  /** The period that a rate is given for. */
  readonly per?: PhrasesBy<"hour" | "day" | "week" | "month" | "quarter" | "year">;
}

/** What tells whether a full stop ends a sentence. Abbreviations are written without their last stop. */
export interface SentenceWords {
  /** Abbreviations that something always follows, so their stop ends no sentence. */
  readonly leading?: Phrases;
  /** Those that are also words or units, and so lead only with a capital. */
  readonly titles?: Phrases;
  /** Abbreviations that may close a sentence: one ends there if a capital follows. */
  readonly trailing?: Phrases;
  /** Words that are abbreviations only before a number. */
  readonly beforeNumber?: Phrases;
  /** Words beside which a number with a stop is an ordinal: "*am* 3. *Mai*". */
  readonly beforeOrdinal?: Phrases;
  readonly afterOrdinal?: Phrases;
  /** Words after which a lone letter is a label and no initial: "*vitamin* D". */
  readonly beforeLetter?: Phrases;
  /** After initials ("U.S.", "J. K.") a capital may be a name, so only these words open a new sentence. */
  readonly openers?: Phrases;
}

/** How an answer says that its sources do not tell. */
export interface RefusalWords {
  /** Regular expressions. */
  readonly wordings: readonly string[];
  /** Each wording holds one of these phrases, so that the expressions need run on few statements. */
  readonly hints: Phrases;
  /** Words with which a statement turns from the refusal to something else. */
  readonly turns?: Phrases;
}
