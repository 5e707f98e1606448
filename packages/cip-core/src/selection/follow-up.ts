import { stemOf } from "@cip-feed/text";
import type { Candidate } from "./matcher.js";
import type { Word } from "./vocabulary.js";
import { BACK_REFERENCES, ELLIPTICAL_OPENING, FOLLOW_UP_WORDS } from "./word-lists.js";

const FOLLOW_UP_STEMS: ReadonlySet<string> = new Set([...FOLLOW_UP_WORDS].map(stemOf));
/** A question that points back may still bring a name or two: "how much of that was Whole Foods?". */
const MOST_NEW_WORDS = 2;
/** How many times the previous scaffold's score another needs to take a follow-up from it. */
const CLEAR_LEAD = 2;

/** Whether a question continues the previous turn, rather than turning to `rival` or to something that no scaffold covers. */
export function isFollowUp(words: readonly Word[], previous: Candidate, rival: Candidate | undefined): boolean {
  if (previous.result.bias === 0) return false;
  const topical = words.filter((word) => word.kind !== "function" && word.kind !== "number" && !continues(word));
  if (rival && changesTopic(topical, previous, rival)) return false;
  const fresh = new Set(topical.filter((word) => !previous.entry.stems.has(word.stem)));
  if (
    fresh.size === 0 &&
    words.some((word) => word.kind !== "function" || continues(word) || /^(it|this)$/.test(word.text))
  )
    return true;
  // After a new noun, "that" opens a clause: "a poem that rhymes".
  const pointsBack = words.some(
    ({ text }, at) =>
      BACK_REFERENCES.has(text) && !(text === "that" && at < words.length - 1 && fresh.has(words[at - 1] as Word)),
  );
  const opening = words
    .slice(0, 6)
    .map(({ text }) => text)
    .join(" ");
  return fresh.size <= MOST_NEW_WORDS && (pointsBack || ELLIPTICAL_OPENING.test(opening));
}

function changesTopic(topical: readonly Word[], previous: Candidate, rival: Candidate): boolean {
  if (rival.exactness === 1 && previous.exactness < 1 && topical.length > 0) return true;
  return rival.merit >= CLEAR_LEAD * previous.merit && topical.some((word) => rival.entry.stems.has(word.stem));
}

function continues({ text }: Word): boolean {
  return FOLLOW_UP_STEMS.has(stemOf(text));
}
