import { printable } from "../kit/printable.js";

/** Text for an XML or HTML element or attribute. What XML cannot hold at all becomes U+FFFD. */
export function escapeMarkup(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
