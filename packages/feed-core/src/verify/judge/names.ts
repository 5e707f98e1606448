import type { Identifier } from "@cip-feed/text";
import { flatMap, identifierKey, isCapitalised, NAME_FILLERS, shapeOf } from "@cip-feed/text";
import type { Check, Problem, Setting, Verdict } from "../context/check.js";
import { holds, type Mention, rivalField } from "../context/mentions.js";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import type { Block, Fact, Field, Label } from "../facts/fact.js";
import { factsBetween } from "../facts/lookup.js";

/** A stretch of a passage that is judged as words, by its characters, and what became of it. */
export interface Wording {
  readonly start: number;
  readonly end: number;
  readonly verdict: Verdict;
  /** It only says what is being talked about, as a month or a name does, and needs no citation of its own. */
  readonly isBackground?: boolean;
}

/** Judges an identifier that is not in the evidence. One like none there is a term of the trade, such as "B12". */
export function identifierVerdict({ setting }: Check, { key }: Identifier, expected: Fact | undefined): Verdict {
  const like =
    similarIdentifier(key, setting.grounds.index, setting.scope) ??
    (key.length > 2 || /^\d/.test(key) ? expected : undefined);
  if (like) return { kind: "problem", code: "wrong_name", reason: "is not in the evidence", expected: like };
  const isSerial = key.replace(/\D/g, "").length >= 4 && !/^[A-Z]{1,2}(?:19|20)\d\d$/.test(key);
  return isSerial
    ? { kind: "problem", code: "unsupported_figure", reason: "is not in the evidence" }
    : { kind: "unchecked" };
}

/** Whether inline code is an identifier of the evidence with a slip in it. Other code is not judged. */
export function isMistypedIdentifier(code: string, index: EvidenceIndex): boolean {
  if (/^\d{8,15}$/.test(code)) {
    const numbers = factsBetween(index.lookup, 10 ** (code.length - 1), 10 ** code.length).map(({ text }) => text);
    return !numbers.includes(code) && numbers.some((text) => isSlip(code, text, 2));
  }
  const key = /^[A-Za-z][\w.-]{2,40}\d[A-Za-z]{0,2}$/.test(code) ? identifierKey(code) : "";
  return !index.lookup.others.has(`#${key}`) && similarIdentifier(key, index, []) !== undefined;
}

function similarIdentifier(key: string, index: EvidenceIndex, scope: readonly Block[]): Fact | undefined {
  if (key.length < 4) return undefined;
  const family = index.identifiersByShape.get(shapeOf(key))?.slice(0, 256) ?? [];
  const isNear = ({ figure }: Fact): boolean =>
    figure.kind === "identifier" && isSlip(key, figure.key, key.length > 5 ? 2 : 1);
  return [...flatMap(scope, ({ facts }) => facts.slice(0, 64)), ...family].find(isNear);
}

// Whether two strings differ within one short stretch, as by a swap or a changed or dropped character.
function isSlip(a: string, b: string, most: number): boolean {
  let [head, tail] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (head < shorter && a[head] === b[head]) head++;
  while (tail < shorter - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [first, second] = [a, b].map((text) => [...text.slice(head, text.length - tail)].sort().join(""));
  return (
    a !== b && (Math.max(a.length, b.length) - head - tail <= most || (first === second && (first?.length ?? 0) <= 3))
  );
}

/** Finds names that are nearly one of the evidence, and names of someone else than the cited block's. */
export function judgeNames(setting: Setting): Wording[] {
  const { passage, sentence } = setting;
  if (sentence.line.kind === "heading" || sentence.line.kind === "header") return [];
  return flatMap(passage.mentions, (mention) => alteredName(setting, mention) ?? strangerName(setting, mention) ?? []);
}

// "Noor Haldemann" for "Noor Eskerline": the rest of the name is a word that the document does not have.
function alteredName(setting: Setting, mention: Mention): Wording | undefined {
  const { passage, scope } = setting;
  const first = passage.tokens[mention.from];
  const label = mention.labels.find(
    ({ blocks, text }) =>
      /^[\dA-ZÀ-Þ]\S*(?: [A-ZÀ-Þ&]\S*)+$/.test(text) && scope.some((block) => blocks.includes(block)),
  );
  if (!label || !first || !(isCapitalised(first) || first.kind === "number")) return undefined;
  const [from, to] = [label.terms.indexOf(mention.terms[0] ?? ""), label.terms.indexOf(mention.terms.at(-1) ?? "") + 1];
  const next = mention.to + (passage.tokens[mention.to]?.text === "." ? 1 : 0);
  const at = [to < label.terms.length ? next : -1, from > 0 && mention.from > 1 ? mention.from - 1 : -1].find((index) =>
    isStrangeWord(setting, index),
  );
  const [start, end] = [
    passage.tokens[Math.min(at ?? 0, mention.from)],
    passage.tokens[Math.max(at ?? 0, mention.to - 1)],
  ];
  if (at === undefined || !start || !end || (at < mention.from && NAME_FILLERS.has(label.terms[from - 1] ?? "")))
    return undefined;
  return {
    start: start.start,
    end: end.end,
    verdict: wrongName(
      label,
      scope.find((block) => label.blocks.includes(block)),
    ),
  };
}

function isStrangeWord({ passage, grounds }: Setting, at: number): boolean {
  const [token, term] = [passage.tokens[at], passage.terms[at]];
  if (
    token?.kind !== "word" ||
    !term ||
    !isCapitalised(token) ||
    token.text.length < 3 ||
    token.text === token.text.toUpperCase()
  )
    return false;
  const isKnown = [grounds.index, grounds.narrative.index()].some(
    (index) => index.blocksByTerm.has(term) || index.fieldsByTerm.has(term),
  );
  const isLabelling = passage.tokens[at + 1]?.text === ":" || /^[|:]$/.test(passage.tokens[at - 1]?.text ?? "");
  const isFigure = passage.figures.some(({ from, to }) => from <= at && at < to);
  return (
    !isKnown &&
    !isLabelling &&
    !isFigure &&
    !passage.cues[at]?.length &&
    !NAME_FILLERS.has(token.lower) &&
    !grounds.question.terms.includes(term)
  );
}

// The cited block is about Corwin, and the statement, which cites nothing about Fenn, names Fenn instead.
function strangerName(setting: Setting, mention: Mention): Wording | undefined {
  const { passage, scope, sentence, grounds } = setting;
  const [start, end] = [passage.tokens[mention.from], passage.tokens[mention.to - 1]];
  const isName =
    start &&
    end &&
    isCapitalised(start) &&
    mention.labels.every(
      ({ terms }) => terms.length === mention.terms.length && (terms.length > 1 || /\d/.test(terms.join())),
    );
  if (
    !isName ||
    !mention.strong ||
    mention.compared ||
    mention.date ||
    sentence.marks.length === 0 ||
    passage.allCues.has("negation")
  )
    return undefined;
  if (
    mention.labels.some(
      ({ blocks }) => blocks.length > 64 || blocks.some(({ evidence }) => grounds.cited.has(evidence.id)),
    ) ||
    scope.some((block) => holds(mention, block))
  )
    return undefined;
  for (const block of scope) {
    const field = rivalField(mention, block);
    const label = field && block.labels.get(field);
    if (label && !isNamed(setting, label))
      return { start: start.start, end: end.end, verdict: wrongName(label, block) };
  }
  return undefined;
}

function isNamed(setting: Setting, label: Label): boolean {
  const near = flatMap([setting, setting.previous, setting.leadIn], (one) => one?.passage.mentions ?? []);
  return near.some(({ labels }) => labels.includes(label));
}

function wrongName(label: Label, block: Block | undefined): Problem {
  const field: Field | undefined = [...(block?.labels ?? [])].find(([, other]) => other === label)?.[0];
  return {
    kind: "problem",
    code: "wrong_name",
    reason: "is not the name in the cited evidence",
    expected: block && field && { block, field, text: label.text },
  };
}
