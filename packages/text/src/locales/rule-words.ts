/** What a word of an answer says about the figures near it. */
export type Cue =
  /** It ends a clause, as "and" does; a `turn` also ends what was being talked about, as "but" does. */
  | "clause"
  | "turn"
  /** It ties a name to its figure and says nothing else: "Rent *came to* $5". */
  | "link"
  | "copula"
  /** It stands before the name of a place or a party: "$5 *at* Corner Shop". */
  | "at"
  /** What follows is where a change starts, where it ends, what is compared with, or what is left out. */
  | "from"
  | "to"
  | "than"
  | "except"
  /** The statement asserts nothing: "not", "if", "would". */
  | "negation"
  | "condition"
  | "modal"
  /** The statement calls itself a guess. */
  | "inference"
  /** What follows is the asker's figure: "*you mentioned* $5". */
  | "asked"
  /** After a figure, it makes that a unit price, or what is left of a budget. */
  | "each"
  | "spare"
  /** The one whose money it is. */
  | "self"
  /** The date after it is where a span ends, and not all of it. */
  | "until"
  /** The fraction before it is applied to an earlier figure: "half *of that is* $5". */
  | "applied"
  /** Somebody is quoted. */
  | "speech"
  /** It speaks of the subject of the statement before, of another one, or of several in order. */
  | "pronoun"
  | "other"
  | "respectively"
  /** A small number after a `selector` ("the *top* 3") or before a `discourse` noun ("two *tips*") states nothing. */
  | "selector"
  | "discourse"
  /** A change over time, and a comparison. */
  | "rise"
  | "fall"
  | "above"
  | "below"
  | "within"
  /** It names a step of arithmetic. */
  | "sum"
  | "difference"
  | "share"
  | "quotient"
  | "benchmark"
  | "mean"
  | "product"
  /** The values of the evidence are scaled, as a recipe is: "*to double* it". */
  | "rescale"
  /** The figure covers everything, or there is nothing to cover: "*no* charges". An `entry` is any row of data. */
  | "whole"
  | "nothing"
  | "entry"
  /** A place in an order. `priced` marks the words that order by price. */
  | "most"
  | "least"
  | "priced"
  /** A comparison is of how often or at what rate, and not of how much. */
  | "often"
  /** It may mean either end of the order, as "best" does. */
  | "judged"
  | "second"
  | "third"
  | "latest"
  | "earliest"
  /** Before a length of time, it makes a span that ends now: "the *past* 3 weeks". */
  | "recent"
  /** Money that one has or gains, and money that one owes or loses. */
  | "credit"
  | "debit"
  /** The words among those that can mean nothing else, even of a positive value. */
  | "surplus"
  | "deficit"
  /** The figure is an earlier value, a target or limit, or an end of a range. A gap in these is a false alarm. */
  | "previous"
  | "target"
  | "high"
  | "low"
  /** It starts a span of time, unless a limit follows: "*over the* summer". */
  | "span"
  /** It looks like another cue and is none, as "make up" is no rise. */
  | "idiom";

/** What a word of a field's key says about its values. */
export type KeyWord =
  /** It says little about what the field is. */
  | "generic"
  | "count"
  | "money"
  | "ratio"
  | "change"
  /** Its sign has a meaning, as that of a balance does. */
  | "signed"
  /** A positive value in it is money gained, or money owed or lost. */
  | "surplus"
  | "deficit"
  /** Its numbers measure nothing, as a rating or a postcode does not. */
  | "score"
  | "id"
  /** The field holds the currency or the unit of its block. */
  | "unit"
  /** It spells a unit and may mean something else, as `min` does in `temp_min`. */
  | "notUnit"
  /** It sets the field apart from the plain one beside it. */
  | "total"
  | "previous"
  | "target"
  | "mean"
  | "high"
  | "low"
  | "latest"
  /** As a value, it describes its block and is no name for it. */
  | "weakLabel";

/** A day, week, month, quarter or year, counted from the present one. */
export type RelativePeriod = `${"day" | "week" | "month" | "quarter" | "year"} ${0 | -1}`;

/** The words that the verifier's rules look for. White space parts the phrases of a list, and `_` the words of one. */
export interface RuleWords {
  readonly cues?: Readonly<Partial<Record<Cue, string>>>;
  readonly keys?: Readonly<Partial<Record<KeyWord, string>>>;
  readonly periods?: Readonly<Partial<Record<RelativePeriod, string>>>;
  /** Words that mean the same in a key and in an answer, under an English word for them. */
  readonly synonyms?: Readonly<Record<string, string>>;
}
