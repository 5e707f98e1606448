/**
 * Words with which a person sets a topic aside. A plain "not" is no such sign: "my order has not come" and "I cannot
 * log in" are about just what they negate.
 */
const SETS_ASIDE = [
  // Whoever does not want "my card" or "a card any more" has one, and is asking about it.
  "do ?n[o'’]?t (?:really |actually |even )?(?:want|wanna|need|wish|care about|mean)(?! (?:my|this|these) |[^,.;]{0,60} any ?more)",
  "not (?:really )?(?:about|asking|talking|looking|trying|interested|here for|here to|calling about)",
  "is ?n['’]?t about|no need|nothing to do with|rather not",
  "(?<=^|[,;] )not(?= (?:a|an|the|my) )",
].join("|");

/** Where the next thought begins, when no punctuation shows it. */
const NEW_CLAUSE = "but|just|only|because|since|so|and|if|i|how|what|why|when|where|can|please";

const NEGATED_TOPIC = new RegExp(
  String.raw`\b(?:${SETS_ASIDE})\b((?: (?!(?:${NEW_CLAUSE})\b)[\p{L}\p{N}'’-]+){1,12})`,
  "giu",
);

/** A stretch of a text, and whether it names what the writer does not want. */
export interface Stretch {
  readonly text: string;
  readonly isNegated: boolean;
}

/** Cuts a text around its negated topics, such as "to return it" in "I do not want to return it, it is broken". */
export function splitAtNegations(text: string): Stretch[] {
  // Splitting gives the text before a match, then its group. The words that set the topic aside are dropped.
  return text.split(NEGATED_TOPIC).map((part, index) => ({ text: part, isNegated: index % 2 === 1 }));
}

export function withoutNegatedTopics(text: string): string {
  return text.replace(NEGATED_TOPIC, "").trim();
}
