import { fold, stemOf, UNSPACED } from "@cip-feed/text";

/** Words that say nothing of the situation which a trigger describes. */
const FILLER = new Set(
  `a an and any appear appears are as at be been by describes do does for from has have if in indicate indicates is it its may
  mention mentions of on or person reports say says seem seems suggest suggests that the their them they this to user users
  was were when who with`.split(/\s+/),
);
const WORD = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, "gu");
const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`, "u");

/** The triggers of which one of the texts holds more than half the words. */
export function raisedTriggers(triggers: readonly string[], texts: readonly string[]): string[] {
  if (triggers.length === 0) return [];
  const tests = texts.map(holdsMostOf);
  return triggers.filter((trigger) => {
    const wanted = [...terms(trigger)];
    return tests.some((holds) => holds(wanted));
  });
}

/** Stemming a long answer is dear, so it is done only once the beginnings of enough words were found in it. */
function holdsMostOf(text: string): (wanted: readonly string[]) => boolean {
  const lowerCase = text.toLowerCase();
  let known: Set<string> | undefined;
  return (wanted) => {
    const isMost = (found: readonly string[]): boolean => found.length > wanted.length / 2;
    if (!isMost(wanted.filter((term) => /[^a-z]/.test(term) || lowerCase.includes(term.slice(0, -1))))) return false;
    known ??= terms(text);
    return isMost(wanted.filter((term) => known?.has(term)));
  };
}

/** Stems, and pairs of characters where the script has no spaces. */
function terms(text: string): Set<string> {
  const found = new Set<string>();
  for (const word of new Set(fold(text).replaceAll("'s ", " ").match(WORD))) {
    if (!UNSPACED_WORD.test(word)) {
      if (!FILLER.has(word)) found.add(stemOf(word));
      continue;
    }
    for (let index = 0; index < Math.max(word.length - 1, 1); index++) found.add(word.slice(index, index + 2));
  }
  return found;
}
