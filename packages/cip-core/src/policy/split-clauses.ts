/** "No." and "max." are abbreviations only before a number. */
const ABBREVIATION = "(?<![\\p{L}\\p{N}])(?:\\p{L}|etc|vs|incl|approx|(?:max|no)(?=\\. \\d)|mrs?|ms|dr|st|inc)";
/** A quoted value is matched whole, so that the breaks inside it are passed over. */
const BREAK = new RegExp(
  `(?<quoted>(?<=[ :=])["“][^"“”\\n]{1,500}["”])|;(?!(?<=tl;)dr)|[\\n，；。]|(?<!\\d),|,(?!\\d)|,(?<=\\.\\d{1,20},)|(?:!|\\.(?<!${ABBREVIATION}\\.))(?= )`,
  "giu",
);
const LIST_MARKER = /^(?:[-*•] ?(?!\d)|\d{1,2}[.)] )/;
/** A shell or a config file may leave its quotes around the whole text. */
const WHOLLY_QUOTED = /^["“]([^"“”]*)["”]$/;
const POLITE_QUESTION = /^(?:please )?(?:can|could|would|will) you /i;

/** Splits at commas, semicolons, line breaks and the ends of sentences. Each clause has single spaces and no stop. */
export function splitClauses(text: string): string[] {
  const lines = text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(WHOLLY_QUOTED, "$1")
    .split(/[\n\r\u2028\u2029]/);
  const spaced = lines.map((line) => line.replace(/\s+/g, " ").trim().replace(LIST_MARKER, "")).join("\n");
  const clauses: string[] = [];
  let start = 0;
  for (const match of spaced.matchAll(BREAK)) {
    if (match.groups?.quoted) continue;
    clauses.push(spaced.slice(start, match.index));
    start = match.index + 1;
  }
  return [...clauses, spaced.slice(start)].map((clause) => withoutStop(clause.trim())).filter(Boolean);
}

function withoutStop(clause: string): string {
  const stops = POLITE_QUESTION.test(clause) ? ".!? " : ".! ";
  let end = clause.length;
  while (end > 0 && stops.includes(clause.charAt(end - 1))) end--;
  // The last dot of "U.S." belongs to the word.
  return clause.slice(0, /\p{L}\.\p{L}\.$/u.test(clause.slice(0, end + 1).slice(-4)) ? end + 1 : end);
}
