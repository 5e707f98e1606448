import { flatMap, type Token } from "@cip-feed/text";
import { type Claim, type Statement, supportOf } from "../claim.js";
import { dateOf } from "../days.js";
import type { Fact } from "../evidence/model.js";
import { isKeyWord } from "../vocabulary.js";
import { fieldTermsIn } from "./attachment.js";
import { type Clause, clauseAround, findCue, hasCue } from "./clauses.js";
import { isIn, type Mention } from "./mentions.js";
import type { Wording } from "./wording.js";

const ORDERS = ["most", "least", "latest", "earliest"] as const;
/** "Largest single card purchase" */
const MAX_NOUNS = 3;

/** Words that give something a place in an order: "your second largest category". */
export interface Superlative {
  readonly statement: Statement;
  readonly clause: Clause;
  readonly token: Pick<Token, "start" | "end">;
  readonly text: string;
  readonly order: (typeof ORDERS)[number];
  readonly place: 1 | 2 | 3 | "next";
  readonly isPriced: boolean;
  /** "Best" may be the highest or the lowest. */
  readonly isEitherEnd: boolean;
  /** The token from which names are what it is said of, and narrow nothing: "the latest one *was* in Oslo". */
  readonly predicate: number;
  /** The terms after it, which say what is ranked. */
  readonly nouns: readonly string[];
  /** One of them is no word of the evidence, as "restaurant" is not where it has "Dining". */
  readonly isOfUnknownKind: boolean;
  /** The names that narrow what is ranked, as "Amazon" does in "your largest Amazon refund". */
  readonly filters: readonly Mention[];
  readonly hasExceptions: boolean;
  /** The figure that it is said of, and the value that this states. */
  readonly claim: Claim | undefined;
  readonly fact: Fact | undefined;
}

export function superlativesIn(statement: Statement): Superlative[] {
  const { allCues, cues } = statement.wording;
  if (!ORDERS.some((order) => allCues.has(order))) return [];
  return flatMap(cues, (own, word) => {
    const order = ORDERS.find((one) => own.includes(one));
    return order ? read(statement, word, order) : [];
  });
}

function read(statement: Statement, word: number, order: Superlative["order"]): Superlative | [] {
  const { wording, above, grounds } = statement;
  const { tokens, terms, cues, mentions } = wording;
  const clause = clauseAround(wording, word);
  const from = /^(?:most|least)$/.test(tokens[word - 1]?.lower ?? "") ? word - 1 : word;
  let to = word + 1;
  while (to < Math.min(clause.to, word + 1 + MAX_NOUNS) && terms[to] && tokens[to]?.kind === "word") to++;
  if (givesNoPlace(wording, from, word, to)) return [];
  const before = { from: from - 2, to: from };
  const isKnown = (at: number): boolean =>
    !!cues[at]?.includes("entry") ||
    isKeyWord(tokens[at]?.lower ?? "", "generic") ||
    grounds.index.fieldTerms.has(fieldTermsIn(wording, { from: at, to: at + 1 })[0] ?? "") ||
    mentions.some((one) => one.from <= at && at < one.to);
  const verb = findCue(wording, { from: word, to: clause.to }, "copula");
  const claim = claimFor(statement, clause, word);
  const narrowing = mentions.filter(
    (one) =>
      (one.from > word && one.from < to) ||
      (one.to <= clause.from && clauseAround(wording, one.from).amounts === 0 && tokens[clause.from]?.text !== "("),
  );
  const token = { start: tokens[from]?.start ?? 0, end: tokens[word]?.end ?? 0 };
  return {
    statement,
    clause,
    token,
    text: wording.text.slice(token.start, token.end),
    order,
    place:
      tokens[from - 1]?.lower === "next"
        ? "next"
        : hasCue(wording, before, "third")
          ? 3
          : hasCue(wording, before, "second")
            ? 2
            : 1,
    isPriced: cues[word]?.includes("priced") ?? false,
    isEitherEnd: cues[word]?.includes("judged") ?? false,
    predicate: verb < 0 ? tokens.length : verb,
    nouns: fieldTermsIn(wording, { from: word + 1, to }),
    isOfUnknownKind: Array.from({ length: to - word - 1 }, (_, at) => word + 1 + at).some((at) => !isKnown(at)),
    filters: [...narrowing, ...[...above, grounds.question].flatMap((text) => text.mentions)].filter(
      ({ role }) => role === "topic",
    ),
    hasExceptions:
      hasCue(wording, { from: 0, to: clause.to }, "except") ||
      findCue(wording, { from: 0, to: from - 1 }, "other") >= 0,
    claim,
    fact: claim && supportOf(claim)?.fact,
  };
}

// "One of the largest", "the top 3", "not the cheapest" and "the largest rise".
function givesNoPlace(wording: Wording, from: number, word: number, to: number): boolean {
  const { tokens, figures } = wording;
  const clause = clauseAround(wording, word);
  const isCounted = figures.some(
    (one) =>
      one.kind === "quantity" &&
      one.form !== "ordinal" &&
      !one.readings[0]?.unit &&
      (one.to === from || one.from === word + 1),
  );
  const before = tokens.slice(Math.max(clause.from, from - 2), from).map(({ lower }) => lower);
  const isPlural = /^(?:are|were)$/.test(tokens[to]?.lower ?? "") && to > word + 1;
  return (
    isCounted ||
    isPlural ||
    before[0] === "of" ||
    before[0] === "among" ||
    before.at(-1) === "at" ||
    hasCue(wording, { from: clause.from, to: word }, "negation", "condition", "modal", "than") ||
    hasCue(wording, { from: word, to }, "rise", "fall", "difference")
  );
}

/** The figure that a superlative is said of: in its clause, or else in the next or the last if no other name comes between. */
function claimFor({ wording, claims }: Statement, clause: Clause, word: number): Claim | undefined {
  const valuesIn = (one: Clause | undefined): Claim[] =>
    claims.filter(
      (claim) => claim.clause === one && claim.figure.kind === "quantity" && supportOf(claim)?.fact?.role === "value",
    );
  if (
    claims.some(
      (claim) =>
        claim.clause === clause &&
        claim.figure.kind === "quantity" &&
        !dateOf(claim.figure) &&
        claim.verdict?.outcome !== "exempt",
    )
  )
    return valuesIn(clause).find(({ figure }) => figure.from > word) ?? valuesIn(clause).at(-1);
  const at = wording.clauses.indexOf(clause);
  const [last, next] = [wording.clauses[at - 1], wording.clauses[at + 1]];
  const names = wording.mentions.filter(
    ({ from, isFirm, role }) => isFirm && role === "topic" && clauseAround(wording, from) === clause,
  );
  const goesOn =
    wording.tokens[clause.from]?.text !== "(" &&
    next?.turn === clause.turn &&
    !hasCue(wording, next, "other") &&
    wording.tokens[next.from]?.lower !== "and";
  const beside = [
    ...(goesOn ? valuesIn(next).slice(0, 1) : []),
    ...(names.length === 0 ? valuesIn(last).slice(-1) : []),
  ];
  return beside.find((claim) => names.every((name) => supportOf(claim)?.facts.some(({ block }) => isIn(name, block))));
}
