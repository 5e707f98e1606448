import { type PhraseTable, phraseAt, QUALIFIER_CUES, QUALIFIER_KEYS, type Qualifier } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import { clauseAround, hasCue, type Passage } from "../context/passage.js";
import { columnOf, type Stretch } from "../context/surroundings.js";
import { agrees, dateOf } from "../match/match.js";

/** Whether anything near a figure shows that it is meant in a sense such as "previous" or "limit". */
export function isQualifierMeant(check: Check, sense: Qualifier): boolean {
  const { passage, leadIn, previous, grounds } = check.setting;
  if ((sense === "high" || sense === "low") && check.figure.kind === "quantity" && check.figure.partner) return true;
  const column = columnOf(check.setting, check.figure);
  const near = [
    { passage, from: 0, to: reachOf(check) },
    ...(column ? [column] : []),
    ...(leadIn && !column ? [whole(leadIn.passage)] : []),
  ];
  const isOtherTime = (stretch: Stretch): boolean => sense === "previous" && namesOtherTime(check, stretch);
  if (near.some((stretch) => has(QUALIFIER_CUES, stretch, sense) || isOtherTime(stretch))) return true;
  if (column || passage.allCues.has("present")) return false;
  const far = [grounds.question, ...(previous ? [previous.passage] : [])].map(whole);
  return far.some(
    (stretch) =>
      has(QUALIFIER_KEYS, stretch, sense) ||
      isOtherTime(stretch) ||
      (sense !== "limit" && sense !== "target" && has(QUALIFIER_CUES, stretch, sense)),
  );
}

function whole(passage: Passage): Stretch {
  return { passage, from: 0, to: passage.tokens.length };
}

// In "16 A, which is within its rating" the rating is something else than the figure.
function reachOf({ figure, setting: { passage } }: Check): number {
  const [, end] = clauseAround(passage, figure.from);
  const { length } = passage.tokens;
  const compares =
    hasCue(passage, end, length, "above", "below", "than") ||
    passage.tokens.slice(end).some(({ lower }) => lower === "within");
  return compares ? end : length;
}

function has(table: PhraseTable<Qualifier>, { passage, from, to }: Stretch, sense: Qualifier): boolean {
  for (let at = from; at < to; at++) {
    // The "most" of "most recent" is no maximum.
    if (phraseAt(table, passage.tokens, at)?.values.includes(sense) && !hasCue(passage, at, at + 1, "present"))
      return true;
  }
  return false;
}

// "In February" points to the past in a document about March.
function namesOtherTime({ setting }: Check, { passage, from, to }: Stretch): boolean {
  const present = setting.grounds.narrative.period;
  return passage.figures.some((figure) => {
    const date = figure.from >= from && figure.from < to ? dateOf(figure) : undefined;
    return date !== undefined && !date.readings.some((said) => present.some((known) => agrees(said, known)));
  });
}
