import { flatMap } from "@cip-feed/text";
import { type FeedContent, REFUSAL_SENTENCE } from "../document/model.js";
import type { VerifyOptions } from "../document/verify-options.js";
import { readPassage } from "./context/passage.js";
import { indexEvidence } from "./facts/evidence-index.js";
import { evidenceOf, type IdIndex, indexIds, resolveId } from "./facts/ids.js";
import { narrativeOf } from "./facts/narrative.js";
import { type Judged, judgeAnswer } from "./judge/judge-answer.js";
import { assertAnswer, resolveSettings, type Settings } from "./settings.js";
import type { IdResolver } from "./text/citations.js";
import { findRefusal } from "./text/refusal.js";
import { assignScopes, type ScopedSentence } from "./text/scope.js";
import { type AnswerText, readStatements } from "./text/statements.js";

/** An answer cut into statements, with all that is needed to judge them. */
export interface Examination {
  readonly answer: string;
  readonly doc: FeedContent;
  readonly settings: Settings;
  readonly ids: IdIndex;
  readonly text: AnswerText;
  readonly sentences: readonly ScopedSentence[];
  /** Every id that the answer cites, in order of first use. */
  readonly cited: readonly string[];
  /** The evidence that those ids stand for. */
  readonly citedEvidence: ReadonlySet<string>;
}

/** A statement's verdicts, apart from those on a point that it declines. */
export interface Outcome {
  readonly sentence: ScopedSentence;
  readonly judged: readonly Judged[];
  readonly refuses: boolean;
}

/** Only this much of a question is read for figures. */
const MAX_QUESTION = 4000;
const ALLOWANCE = { searches: 200, misses: 1000 } as const;

/** Reads an answer's statements and citations. */
export function examine(answer: string, doc: FeedContent, options: VerifyOptions): Examination {
  assertAnswer(answer);
  const settings = resolveSettings(doc, options);
  const ids = indexIds(doc);
  const resolver: IdResolver = {
    resolve: (id: string): string | undefined => resolveId(ids, id),
    isData: (id: string): boolean => indexEvidence(doc.evidence, settings).lookup.others.has(`#${id.toUpperCase()}`),
  };
  // A refusal stays in the text even where it is exempt, so that it is still seen as one.
  const exempt = (settings.exempt ?? []).filter((passage) => !isOnlyRefusal(passage, settings.refusal));
  const text = readStatements(answer, resolver, exempt);
  const cited = new Set<string>();
  for (const mark of text.citations) for (const id of mark.ids) cited.add(id);
  const citedEvidence = new Set(flatMap([...cited], (id) => evidenceOf(ids, id)));
  const sentences = assignScopes(text.sentences, text.masked, (id) => evidenceOf(ids, id));
  return { answer, doc, settings, ids, text, sentences, cited: [...cited], citedEvidence };
}

function isOnlyRefusal(passage: string, own: string | undefined): boolean {
  return passage.trim() === own?.trim() || passage.trim() === REFUSAL_SENTENCE;
}

/** Judges the statements, and hands each to `take` in the order of the answer. */
export function judgeStatements(examination: Examination, take: (outcome: Outcome) => void): void {
  const { doc, settings, text, sentences, citedEvidence } = examination;
  if (settings.level === "citations") {
    for (const sentence of sentences) take(outcomeOf(examination, sentence, []));
    return;
  }
  const index = indexEvidence(doc.evidence, settings);
  const question = readPassage((settings.question ?? "").slice(0, MAX_QUESTION), 0, false, index);
  let pending: { sentence: ScopedSentence; judged: Judged[] } | undefined;
  judgeAnswer(
    sentences,
    text.masked,
    { index, narrative: narrativeOf(doc), question, cited: citedEvidence, allowance: { ...ALLOWANCE } },
    (sentence, judged) => {
      if (pending && pending.sentence !== sentence) take(outcomeOf(examination, pending.sentence, pending.judged));
      if (pending?.sentence !== sentence) pending = { sentence, judged: [] };
      pending.judged.push(...judged);
    },
  );
  if (pending) take(outcomeOf(examination, pending.sentence, pending.judged));
}

function outcomeOf({ text, settings }: Examination, sentence: ScopedSentence, judged: readonly Judged[]): Outcome {
  const point = findRefusal(text.masked.slice(sentence.start, sentence.end), settings.refusal);
  if (!point) return { sentence, judged, refuses: false };
  const isDeclined = ({ start, verdict }: Judged): boolean =>
    verdict.kind === "problem" && start >= sentence.start + point[0] && start < sentence.start + point[1];
  return {
    sentence,
    judged: judged.map((one) => (isDeclined(one) ? { ...one, verdict: { kind: "unchecked" } } : one)),
    refuses: true,
  };
}
