/** Letters and marks that Unicode does not take apart, each above the plain one that people type for it. */
export const PLAIN_LETTERS = {
  from: "øłđðħıς‘’–—",
  to: "olddhiσ''--",
} as const;

const NOT_PLAIN = new RegExp(`[${PLAIN_LETTERS.from}]`, "g");

/** A text as queries compare it: without case, accents, extra spaces or a final full stop. */
export function foldText(text: string): string {
  const lower = /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize("NFKD")
        .replace(/[\u0300-\u036f]/g, "")
        .toLowerCase()
        .replace(NOT_PLAIN, (letter) => PLAIN_LETTERS.to.charAt(PLAIN_LETTERS.from.indexOf(letter)))
        .replaceAll("ß", "ss");
  return lower
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=.)\.$/, "");
}

const foldedLists = new WeakMap<readonly string[], readonly string[]>();

/** A column's labels, folded once. */
export function foldedLabels(labels: readonly string[]): readonly string[] {
  const folded = foldedLists.get(labels) ?? labels.map(foldText);
  foldedLists.set(labels, folded);
  return folded;
}
