/** What HTML gives a meaning, and what does not survive in a file: controls and half a surrogate pair. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const UNSAFE = /[&<>"\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]/gu;
const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text for an HTML element or attribute. */
export function escapeHtml(text: string): string {
  return text.replace(UNSAFE, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}
