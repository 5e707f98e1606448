import type { PassagePlace, Provenance } from "../document/provenance.js";

/** A sentence, list item or table row of a source. It is a block of evidence that has no id yet. */
export interface Passage {
  /** `quote` for prose, whose words are in `text`. `data` for a table row, which has a field for each column. */
  readonly type: "quote" | "data";
  readonly fields: Readonly<Record<string, string>>;
  readonly provenance: Provenance & { readonly passage: PassagePlace };
}

/** The fields that tell a reader where a passage stands. They hold none of its values. */
export const PLACE_FIELDS: ReadonlySet<string> = new Set(["section", "source", "scale"]);

/** A sentence, a list item or a heading. */
export function prosePassage(text: string, place: PassagePlace): Passage {
  return { type: "quote", fields: { text, ...placeFields(place) }, provenance: { kind: "passage", passage: place } };
}

/** The place in words, for a model or a person, neither of whom is shown the provenance. */
export function placeFields({ headings, title, id, page }: PassagePlace): Record<string, string> {
  const source = [title ?? id, page && `p. ${page}`].filter(Boolean).join(", ");
  return { ...(headings && { section: headings.join(" > ") }), ...(source && { source }) };
}
