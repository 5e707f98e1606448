import type { Grounds, Setting } from "../context/check.js";
import { readSettings } from "../context/read-settings.js";
import type { ScopedSentence } from "../text/scope.js";
import { judgeSection } from "./judge-section.js";
import type { Wording } from "./names.js";

/** A figure, name or quotation with its verdict, placed in the answer. */
export interface Judged extends Wording {
  /** Its statement says that it is a guess. */
  readonly isInference: boolean;
}

/** Passages are judged this many at a time, so that memory does not grow with the answer. */
const SECTION = { least: 64, most: 256 } as const;

/** Judges each statement's figures, and hands them to `take` in the order of the answer. */
export function judgeAnswer(
  sentences: readonly ScopedSentence[],
  masked: string,
  grounds: Grounds,
  take: (sentence: ScopedSentence, judged: readonly Judged[]) => void,
): void {
  const introductions = new Map<ScopedSentence | undefined, Setting>();
  let section: Setting[] = [];
  let last: Setting | undefined;
  const flush = (): void => {
    for (const [at, wordings] of judgeSection(section).entries()) {
      const setting = section[at];
      if (setting) take(setting.sentence, placed(wordings, setting));
    }
    section = [];
  };
  const introducing = new Set<ScopedSentence | undefined>();
  for (const { leadIn, header } of sentences) introducing.add(leadIn).add(header);
  for (const sentence of sentences) {
    if (section.length >= SECTION.least && sentence.block !== last?.sentence.block) flush();
    const previous = last?.sentence.line === sentence.line ? { ...last, previous: undefined } : undefined;
    const before = { leadIn: introductions.get(sentence.leadIn), header: introductions.get(sentence.header), previous };
    for (last of readSettings(sentence, masked, grounds, before)) if (section.push(last) >= SECTION.most) flush();
    if (last && introducing.has(sentence)) introductions.set(sentence, last);
  }
  flush();
}

function placed(wordings: readonly Wording[], { passage, leadIn }: Setting): Judged[] {
  const isInference = passage.allCues.has("inference") || (leadIn?.passage.allCues.has("inference") ?? false);
  return wordings.map(({ start, end, verdict, isBackground }) => ({
    start: passage.offset + start,
    end: passage.offset + end,
    verdict,
    isBackground,
    isInference,
  }));
}
