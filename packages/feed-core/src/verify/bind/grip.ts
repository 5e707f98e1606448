import { LINKS } from "@cip-feed/text";
import type { Check } from "../context/check.js";
import type { Mention } from "../context/mentions.js";
import { clauseAround, hasCue, onlyWords } from "../context/passage.js";
import { columnMentions } from "../context/surroundings.js";

/** Whether only linking words stand between a mention and a figure: "Food came to $5", "$5 on Food". */
export function isLinked({ figure, setting: { passage } }: Check, mention: Mention): boolean {
  if (!passage.mentions.includes(mention) || mention.compared) return false;
  if (mention.to <= figure.from)
    return onlyWords(passage, mention.to, figure.from, LINKS) && !hasCue(passage, 0, mention.from, "sum", "share");
  return (
    mention.from - figure.to <= 3 &&
    onlyWords(passage, figure.to, mention.from, LINKS) &&
    passage.clauses[figure.from] === passage.clauses[mention.from]
  );
}

/** How firmly a mention holds a figure: in its clause, row or column; from earlier in the statement; or not at all. */
export function gripOf(check: Check, mention: Mention): "firm" | "loose" | "none" {
  const { passage, header, leadIn, sentence } = check.setting;
  const { figure } = check;
  // The second number of a pair is held as the first is.
  const from = Math.min(
    figure.from,
    (figure.kind === "quantity" &&
      figure.partner?.to === figure.from - 1 &&
      passage.tokens[figure.from - 1]?.kind === "mark" &&
      figure.partner.from) ||
      figure.from,
  );
  if (!passage.mentions.includes(mention)) {
    if (header && columnMentions(check).includes(mention)) return "firm";
    const introduced =
      leadIn?.passage.mentions.includes(mention) &&
      leadIn.passage.mentions.filter(({ date }) => !date === !mention.date).length === 1;
    const carried = passage.allCues.has("pronoun") && !leadIn?.passage.mentions.includes(mention);
    return (introduced && sentence.line.kind !== "paragraph" && !mention.compared) || carried ? "loose" : "none";
  }
  if (header)
    return passage.clauses[mention.from] === 0 || passage.clauses[mention.from] === passage.clauses[from]
      ? "firm"
      : "loose";
  if (mention.compared) return "none";
  const [start, end] = clauseAround(passage, from);
  if (mention.from >= start && mention.from < end) {
    if (mention.from < from || isLinked(check, mention)) return "firm";
    return mention.from - check.figure.to <= 4 &&
      !passage.figures.some((other) => other.from > from && other.to <= mention.from)
      ? "loose"
      : "none";
  }
  if (mention.from > from) return "none";
  if (mention.to >= start - 1 && onlyWords(passage, start, from, LINKS))
    return passage.tokens[start]?.text === "(" ? "firm" : "loose";
  return hasCue(passage, mention.to, from, "turn") || hasCue(passage, start, end, "other", "than") ? "none" : "loose";
}
