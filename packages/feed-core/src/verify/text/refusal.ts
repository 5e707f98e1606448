import { REFUSALS } from "@cip-feed/text";

const REFUSAL = new RegExp(REFUSALS.join("|"), "i");
// Spares the long pattern, which is slow to compile, for all but the few statements that may decline.
const MAY_REFUSE = /\bno[tn]?\b|n['’]t|never|cannot|unable|unsupp|nicht|\bpas\b|não|文[档件書]|[资資]料|报告|ドキュ/i;
const TURN = /[;,，；—–(]|\s-\s|\b(?:but|though|although|however|yet|and|so|because|aber|pero|mais)\b|但/gi;
const TURN_OR_COLON = new RegExp(`[:：]|${TURN.source}`, "i");

/**
 * The `[start, end)` of the point that a statement declines, if it does. It ends where the statement turns
 * to something else, since a refusal excuses its own point and never the rest.
 */
export function findRefusal(text: string, ownSentence: string | undefined): [number, number] | undefined {
  const found = findOwn(text, ownSentence) ?? findStandard(text);
  if (!found) return undefined;
  const withoutSeparators = text.replace(/(?<=\d)[,:–](?=\d)/g, ".");
  const turns = [...withoutSeparators.slice(0, found[0]).matchAll(TURN)];
  const after = withoutSeparators.slice(found[1]).search(TURN_OR_COLON);
  return [turns.at(-1)?.index ?? 0, after < 0 ? text.length : found[1] + after];
}

function findStandard(text: string): [number, number] | undefined {
  const match = MAY_REFUSE.test(text) ? REFUSAL.exec(text) : null;
  return match ? [match.index, match.index + match[0].length] : undefined;
}

function findOwn(text: string, sentence: string | undefined): [number, number] | undefined {
  const wording = sentence
    ?.trim()
    .replace(/[.!。]$/, "")
    .toLowerCase();
  const start = wording ? text.toLowerCase().indexOf(wording) : -1;
  return wording && start >= 0 ? [start, start + wording.length] : undefined;
}
