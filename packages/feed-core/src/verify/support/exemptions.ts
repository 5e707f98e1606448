import { isCapitalised } from "@cip-feed/text";
import type { Claim, Grounds } from "../claim.js";
import { dateOf, partsOf } from "../days.js";
import type { EvidenceIndex } from "../evidence/evidence-index.js";
import { indexTexts } from "../evidence/narrative.js";
import { once } from "../memo.js";
import { contextOf, isOfNamedField } from "../reading/attachment.js";
import { hasCue } from "../reading/clauses.js";
import type { Wording } from "../reading/wording.js";
import { isCountLike } from "./counts.js";
import { agrees } from "./match.js";
import { factsAnywhere } from "./values.js";

/** A list that an answer makes up itself is no longer than this: "the top 3", "five tips". */
const MAX_OWN_COUNT = 20;

/** Whether a figure is a part of the answer's own wording: "one of them", "the top 3", "two tips", "out of 100". */
export function isFigureOfSpeech(claim: Claim): boolean {
  const { figure, statement, targets } = claim;
  const { wording } = statement;
  if (figure.kind === "identifier")
    return !/\d.*\d.*\d/.test(figure.key) && statement.grounds.index.lookup.shapedLike(figure.key).length === 0;
  if (figure.kind !== "quantity") return false;
  const { value = 0 } = targets[0] ?? {};
  const before = wording.tokens[figure.from - 1];
  if (isPartOfFieldName(claim)) return true;
  if (figure.form === "words" && value <= 1 && isCountLike(claim) && !isOfNamedField(claim))
    return claim.per === undefined && !hasCue(wording, { from: figure.to, to: figure.to + 1 }, "above", "below");
  if (value === 0 && (figure.form === "words" || wording.text.endsWith("000", figure.end))) return true;
  // One is the line between a ratio's two sides: "below 1.0", "for every $1 of debt".
  const isParity = figure.hedge
    ? !targets[0]?.unit && contextOf(statement).some(({ allCues }) => allCues.has("quotient"))
    : /^(?:every|each)$/.test(before?.lower ?? "");
  if (value === 1 && isParity) return true;
  if (figure.form === "ordinal") return figure.alternative === undefined || before?.lower !== "the";
  if (
    figure.partner &&
    figure.partner.from < figure.from &&
    [5, 10, 100].includes(value) &&
    /^(?:of|\/)$/.test(before?.lower ?? "")
  )
    return true;
  if (value > MAX_OWN_COUNT || !Number.isInteger(value) || targets[0]?.unit?.dimension === "money") return false;
  const isPicked = hasCue(wording, { from: figure.from - 1, to: figure.from }, "selector");
  if (isPicked)
    return (
      isCountLike(claim) ||
      (figure.form === "words" && !hasCue(wording, { from: figure.from - 1, to: figure.from }, "recent"))
    );
  const after = wording.tokens[figure.to];
  return (
    isCountLike(claim) &&
    hasCue(wording, { from: figure.to, to: figure.to + 2 }, "discourse") &&
    !(after && isCapitalised(after)) &&
    !hasCue(wording, { from: figure.to, to: figure.to + 2 }, "above", "below") &&
    !isOfNamedField(claim)
  );
}

// The 30 of "30-day yield" is a part of that field's name.
function isPartOfFieldName({ figure: { from }, statement: { wording, grounds } }: Claim): boolean {
  const next = wording.tokens[from + 1]?.text === "-" ? from + 2 : from + 1;
  if (wording.tokens[from + 1]?.spaced !== false || wording.tokens[next]?.kind !== "word") return false;
  const [first, second] = [wording.terms[from], wording.terms[next]];
  return (
    grounds.index.fieldTerms.has(first ?? "") &&
    grounds.index.fieldNames.some((name) => name[0] === first && name[1] === second)
  );
}

const indexes = new WeakMap<object, EvidenceIndex>();

function indexOnce(key: object, texts: readonly string[]): EvidenceIndex {
  const index = indexes.get(key) ?? indexTexts(texts);
  indexes.set(key, index);
  return index;
}

const indexOfText = once(({ text }: Wording): EvidenceIndex => indexTexts([text]));

/** Whether the question has a figure, or it is today's date. */
export function isInQuestion(claim: Claim): boolean {
  const { question, present } = claim.statement.grounds;
  if (present?.isExact && dateOf(claim.figure)?.readings.some((said) => agrees(said, partsOf(present.day))))
    return true;
  return question.figures.length > 0 && factsAnywhere(indexOfText(question), claim).length > 0;
}

/** Whether a figure is a bound, a condition, a denial or a question, and so is not asserted. */
export function isSupposed({ figure, statement: { wording, above, grounds } }: Claim): boolean {
  if (figure.kind === "quantity" && figure.hedge && figure.hedge !== "about") return true;
  const isOpen = [wording, ...above, grounds.question].some(
    ({ allCues }) => allCues.has("condition") || allCues.has("modal"),
  );
  return (
    isOpen ||
    hasCue(wording, { from: figure.from - 3, to: figure.from }, "asked", "than") ||
    wording.allCues.has("negation") ||
    wording.text.endsWith("?")
  );
}

/** Whether one of the user's own texts has a figure, with `some` or `every` word of the statement. A telephone number needs none. */
export function isInOwnTexts(claim: Claim, words: "some" | "every" = "some"): boolean {
  const { figure, statement } = claim;
  const texts: Grounds["settings"]["exemptFiguresOf"] = statement.grounds.settings.exemptFiguresOf;
  if (!texts?.length) return false;
  const sentences = indexes.has(texts) ? [] : texts.flatMap((text) => text.split(/(?<=[.!?])\s+|\n+/));
  const { terms, tokens } = statement.wording;
  const said = terms
    .filter((_, at) => tokens[at]?.kind === "word" && (at < figure.from || at >= figure.to))
    .filter((term) => term !== undefined);
  return factsAnywhere(indexOnce(texts, sentences), claim).some(
    ({ block }) => figure.kind === "identifier" || (said.length > 0 && said[words]((term) => block.terms.has(term))),
  );
}

/** Whether a figure is the number in a name, as in "on Line 21". */
export function isNumberOfName({ figure, statement: { wording } }: Claim): boolean {
  const before = wording.tokens[figure.from - 1];
  return figure.from > 1 && before !== undefined && isCapitalised(before);
}

/** Whether a figure by a condition states a document's rule, and supposes nothing: "if you are off for more than 10 days". */
export function isRuleOfSource({ figure, statement }: Claim): boolean {
  const isBound = figure.kind === "quantity" && (figure.hedge === "over" || figure.hedge === "under");
  return isBound && statement.grounds.index.hasPassages;
}

/** Whether a figure is the word "one", as in "keep one run easy". It is an article, unless a field has another count. */
export function isLoneOne(claim: Claim): boolean {
  const { figure, targets, per } = claim;
  return (
    figure.kind === "quantity" &&
    figure.form === "words" &&
    targets[0]?.value === 1 &&
    !per &&
    isCountLike(claim) &&
    isOfNamedField(claim)
  );
}

/** Whether a fraction says what to do with another figure, as in "half of that is $5". */
export function isOperator({ figure, statement: { wording }, clause }: Claim): boolean {
  if (figure.kind !== "quantity" || figure.form !== "fraction" || figure.hedge || clause.amounts < 2) return false;
  return wording.cues[figure.to + 2]?.includes("applied") ?? false;
}
