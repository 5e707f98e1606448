import { type Figure, isCapitalised, type Token } from "@cip-feed/text";
import type { EvidenceIndex } from "../evidence/evidence-index.js";
import type { Block, Label } from "../evidence/model.js";
import { fieldTermOf } from "../vocabulary.js";
import { type Clauses, clauseAround, type Stretch } from "./clauses.js";

/** Words that name something, and the part that it plays in their sentence. */
export interface Named extends Stretch {
  /** The `baseline` of a comparison follows "than", and what is `excluded` follows "apart from" or "not". */
  readonly role: "topic" | "baseline" | "excluded";
}

/** Words that name one or more labels of the evidence. */
export interface Mention extends Named {
  readonly labels: readonly Label[];
  readonly terms: readonly string[];
  /** It is plainly a name, and not a word that happens to be in one. Only such a mention can contradict a figure. */
  readonly isFirm: boolean;
  /** It has all the words of its labels. */
  readonly isWhole: boolean;
  readonly isProper: boolean;
}

/** A word that is in more labels than this names none of them. */
const MAX_LABELS = 200;
/** A list after "apart from" goes on through clauses as short as this: ", loan payments". */
const LIST_ITEM_TOKENS = 3;

type Text = Clauses & { readonly terms: readonly (string | undefined)[]; readonly figures: readonly Figure[] };

/** Finds the longest runs of words that are a label, or a part of one. */
export function findMentions(text: Text, index: EvidenceIndex): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < text.terms.length; at++) {
    const term = text.terms[at];
    const labels = term === undefined ? undefined : index.labelsByTerm.get(term);
    const mention = labels && mentionAt(text, at, labels, index);
    if (!mention) continue;
    mentions.push(mention);
    at = mention.to - 1;
  }
  return mentions;
}

function mentionAt(text: Text, from: number, sharing: readonly Label[], index: EvidenceIndex): Mention | undefined {
  if (sharing.length > MAX_LABELS) return undefined;
  const terms = [text.terms[from] as string];
  let labels = sharing;
  let to = from + 1;
  // A label may have a stop word or a mark inside it: "Bank of Kent", "Saffron & Slate".
  for (let at = to; at < text.terms.length && at <= to + 2 && text.tokens[at]?.text !== ","; at++) {
    const term = text.terms[at];
    if (term === undefined) continue;
    const last = terms.at(-1) as string;
    const narrowed = labels.filter((label) => label.terms.includes(term, label.terms.indexOf(last) + 1));
    if (narrowed.length === 0) break;
    [labels, to] = [narrowed, at + 1];
    terms.push(term);
  }
  const whole = labels.filter((label) => label.terms.every((term) => terms.includes(term)));
  const first = text.tokens[from] as Token;
  if (
    first.kind === "number" &&
    terms.length === 1 &&
    !text.figures.some((one) => one.kind === "identifier" && one.from === from)
  ) {
    if (whole.length === 0) return undefined;
  }
  const isName =
    whole.length > 0 ||
    (first.kind === "number" && terms.length > 1) ||
    (isCapitalised(first) && (from > 0 || !index.fieldTerms.has(fieldTermOf(terms[0] as string))));
  const named = whole.length > 0 ? whole : labels;
  // A bank's "*TRIP" is not what "the trip" means.
  const isCode =
    !isCapitalised(first) &&
    first.kind === "word" &&
    named.every(
      (label) =>
        label.text.length > 3 && label.text === label.text.toUpperCase() && label.text !== label.text.toLowerCase(),
    );
  const isFirm =
    isName &&
    !isCode &&
    named.some(({ isWeak }) => !isWeak) &&
    !(terms.length === 1 && whole.length === 0 && text.cues[from]?.length);
  return {
    from,
    to,
    labels: named,
    terms,
    isFirm,
    isWhole: whole.length > 0,
    isProper: isCapitalised(first),
    role: roleAt(text, from),
  };
}

/** The part that the words at a token play, by the cue before them in their clause. */
export function roleAt(text: Clauses & Pick<Text, "figures">, at: number): Named["role"] {
  const clause = clauseAround(text, at);
  const amount = text.figures.findLast(({ kind, to }) => kind === "quantity" && to <= at)?.to ?? 0;
  for (let before = at - 1; before >= Math.max(clause.from, amount); before--) {
    const cues = text.cues[before];
    if (cues?.includes("than")) return "baseline";
    if (cues?.includes("except") || cues?.includes("negation")) return "excluded";
  }
  const isListed = clause.from > 0 && clause.amounts === 0 && clause.to - clause.from <= LIST_ITEM_TOKENS;
  return isListed && text.cues[clause.from]?.includes("clause") && roleAt(text, clause.from - 1) === "excluded"
    ? "excluded"
    : "topic";
}

/** Whether a block has what a mention names, as a label or anywhere in its text. */
export function isIn({ labels, terms, isProper }: Mention, block: Block): boolean {
  if (labels.some((label) => block.labels.has(label))) return true;
  // "Swift" is in the text of "Swift Eats", but it is the whole name of another.
  const isOtherName =
    isProper && labels.some(({ columns }) => block.subjectColumns.some((column) => columns.has(column)));
  return !isOtherName && terms.every((term) => block.terms.has(term));
}

/** Whether a mention is a whole name of several words with capitals. */
export function isProperName({ isWhole, isProper, terms, to }: Mention, tokens: readonly Token[]): boolean {
  return isWhole && isProper && terms.length > 1 && isCapitalised(tokens[to - 1] as Token);
}
