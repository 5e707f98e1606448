import type { Figure, Quantity } from "@cip-feed/text";
import { placeOf, type Token } from "@cip-feed/text";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import type { Field } from "../facts/fact.js";
import { MAX_CANDIDATES } from "../facts/lookup.js";
import type { Passage } from "./passage.js";

/** The fields that the words right after a figure name in full. The longest name wins. */
export function nounsAfter(passage: Passage, figure: Figure, index: EvidenceIndex): Field[] {
  if (figure.kind !== "quantity") return [];
  const last =
    figure.partner &&
    figure.partner.from > figure.from &&
    (!figure.readings[0]?.unit || passage.tokens[figure.to]?.text === "-") &&
    figure.to === figure.from + 1
      ? figure.partner
      : figure;
  // A unit may be the start of a name too: "38 minutes", "50 percent from the field".
  for (const start of last.to > last.from + 1 ? [last.to - 1, last.to] : [last.to]) {
    const at =
      passage.tokens[start]?.text === "-" ||
      (passage.tokens[start]?.lower === "of" && last.form === "words" && last.to > last.from + 2)
        ? start + 1
        : start;
    const fields = fieldsNamedAt(passage, at, index);
    if (fields.length > 0) return fields;
  }
  return [];
}

function fieldsNamedAt({ tokens, terms, clauses }: Passage, at: number, index: EvidenceIndex): Field[] {
  const first = tokens[at]?.text === "%" ? "percent" : tokens[at]?.kind === "number" ? tokens[at]?.text : terms[at];
  const candidates = first === undefined ? undefined : index.fieldsByTerm.get(first);
  // In "six interest-free payments" the word describes what is counted.
  if (!first || !candidates || (tokens[at + 1]?.text === "-" && tokens[at + 2]?.lower === "free")) return [];
  const following = [
    first,
    ...terms.slice(at + 1, at + 8).filter((term, offset) => term && clauses[at + 1 + offset] === clauses[at]),
  ];
  let [longest, fields]: [number, Field[]] = [1, []];
  for (const field of candidates.slice(0, MAX_CANDIDATES)) {
    // "Two lots" counts the blocks that have a `lot`, and gives no value of it.
    for (const name of field.values[0]?.figure.kind === "quantity" ? field.names : []) {
      if (name.length < longest || !name.every((term, offset) => following[offset] === term)) continue;
      if (name.length > longest) [longest, fields] = [name.length, []];
      fields.push(field);
    }
  }
  return fields;
}

/** Whether a figure is part of a field's name, as "30-day" is of `30_day_readmissions`. */
export function isInFieldName({ terms, tokens }: Passage, figure: Figure, index: EvidenceIndex): boolean {
  const next = tokens[figure.from + 1];
  if (figure.kind !== "quantity" || !next || (next.spaced && next.text !== "-")) return false;
  const [term, after] = [terms[figure.from], terms[figure.from + (next.text === "-" ? 2 : 1)]];
  const fields = (term && after && index.fieldsByTerm.get(term)) || [];
  return fields
    .slice(0, MAX_CANDIDATES)
    .some(({ names }) => names.some((name) => name.some((word, at) => word === term && name[at + 1] === after)));
}

/** A passage's figures, with the articles that go on with a list of counts: "two refunds and *a* chargeback". */
export function withArticles(passage: Passage, index: EvidenceIndex): readonly Figure[] {
  const { tokens, figures } = passage;
  const articles: Quantity[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const lower = tokens[from]?.lower;
    if ((lower !== "a" && lower !== "an") || !(isListing(tokens[from - 1]) || isListing(tokens[from + 2]))) continue;
    const last =
      articles.findLast((other) => from - other.to < 4) ??
      figures.findLast((other) => other.to < from && from - other.to < 10);
    const isPlain =
      last?.kind === "quantity" &&
      !last.readings[0]?.unit &&
      !figures.some((other) => other.from === from || other.from === from + 1);
    const article = isPlain
      ? {
          ...last,
          ...placeOf(passage, from, from + 1),
          readings: [{ value: 1, step: 1, unit: undefined }],
          form: "words" as const,
          hedge: undefined,
          partner: undefined,
          alternative: undefined,
        }
      : undefined;
    if (
      last &&
      article &&
      nounsAfter(passage, last, index).length > 0 &&
      nounsAfter(passage, article, index).length > 0
    )
      articles.push(article);
  }
  return articles.length > 0 ? [...figures, ...articles].sort((a, b) => a.from - b.from) : figures;
}

function isListing(token: Token | undefined): boolean {
  return token?.text === "," || token?.lower === "and";
}
