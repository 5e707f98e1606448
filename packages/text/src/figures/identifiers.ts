import { matchAt, type Source } from "../words/tokens.js";
import type { Identifier } from "./figure.js";

// Letters and digits that hang together: PMP-003, K7QX2M, v4.18.2, 14C, 555-0142-77, 10.0.0.1.
const LETTERS_FIRST =
  /(?:[A-Z][A-Za-z]{0,11}(?:-[A-Z]{1,8}){0,3}(?<=[A-Z])-[A-Z]{0,4}|[a-z]{1,12}(?:-[a-z]{1,12}){1,3}-|[A-Za-z]{1,16})\d[A-Za-z\d]{0,40}(?:[-./](?=[A-Z]{0,8}\d|[A-Z]{1,4}\b|[a-f]{1,8}\d)[A-Za-z\d]{1,24}){0,8}/y;
const DIGITS_FIRST =
  /\d{1,24}[A-Za-z][A-Za-z\d]{0,40}(?:-(?=[A-Za-z]{0,8}\d)[A-Za-z\d]{1,24}){0,8}|\d{1,8}-[A-Z]{1,6}\d{0,8}\b|\d{1,6}(?:-\d{2,8}){2,8}(?!\d)|\d{1,4}(?:\.\d{1,4}){2,5}(?!\d)|\d{16,200}/y;

/** Reads the identifier that starts at a token. */
export function readIdentifier(source: Source, at: number): Identifier | undefined {
  const token = source.tokens[at];
  const after = source.tokens[at + 1];
  if (!token || token.kind === "mark") return undefined;
  // The "x" of "9x13" is a sign.
  if (token.lower === "x" && !token.spaced && source.tokens[at - 1]?.kind === "number") return undefined;
  if ((!after || after.spaced) && token.text.length < 16) return undefined;
  const match = matchAt(source, at, token.kind === "word" ? LETTERS_FIRST : DIGITS_FIRST);
  return match && { kind: "identifier", ...match.place, key: identifierKey(match.groups[0]) };
}

/** An identifier without what varies in writing it: case, hyphens, and the "v" of a version. */
export function identifierKey(text: string): string {
  return text.toUpperCase().replace(/^V(?=\d+\.\d)|[^A-Z\d.]/g, "");
}

/** The pattern of letters and digits that identifiers of one family share. */
export function shapeOf(key: string): string {
  return key.replace(/[A-Z]/g, "A").replace(/\d/g, "9");
}
