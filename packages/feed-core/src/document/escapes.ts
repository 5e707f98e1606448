import { characterEntities } from "character-entities";

// Python ends a line at more characters than "\n", and half a surrogate pair does not survive in a file.
const UNWRITABLE = String.raw`[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]`;
const TAG_LINK_OR_IMAGE = String.raw`<(?=[A-Za-z/!?])|\((?<=\]\()|\[(?<=!\[)`;
const INLINE = `${UNWRITABLE}|${TAG_LINK_OR_IMAGE}`;
const COMMENT_END = ">(?<=--!?>)";
const OUTER_SPACE = String.raw`^\s|\s$`;
const BLANK_LINE = String.raw`\n(?=[^\S\n]*\n)`;
const BLOCK_OPENERS = [
  String.raw`#(?=#{0,5}(?:\s|$))`,
  ">",
  "`(?=``)",
  "~(?=~~)",
  String.raw`[=\-](?=[=\-]*[^\S\n]*(?:\n|$))`,
  String.raw`[*\-](?= \*\*Decision)`,
  String.raw`\[(?=[^\]\n]*\]:)`,
];
const OPENS_BLOCK = String.raw`(?=[#>\x60~=*\[\-])(?<=(?:^|\n)[^\S\n]*)(?:${BLOCK_OPENERS.join("|")})`;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "gu");

/** The characters that cannot stand as they are, for each place that text is written to. */
export const UNSAFE = {
  line: anyOf(INLINE, "\n"),
  key: anyOf(INLINE, "[\n:]", COMMENT_END, OUTER_SPACE, String.raw`^[#>\x60~*+\-]`),
  prose: anyOf(INLINE, BLANK_LINE, OPENS_BLOCK),
  attribute: anyOf(INLINE, '[\n"]', COMMENT_END),
  comment: anyOf(UNWRITABLE, "[\n<]", COMMENT_END),
  section: anyOf(UNWRITABLE, String.raw`<(?=!--\s*/?FEED:)`),
} as const;

const NAMED: Readonly<Record<string, string>> = { "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** One character as a character reference. */
export function reference(character: string): string {
  return NAMED[character] ?? `&#${character.charCodeAt(0)};`;
}

/** Writes text so that it stays text in the place that `unsafe` describes. */
export type Escape = (text: string, unsafe: RegExp) => string;

/** Replaces unsafe characters, and any `&` that would be taken for a reference, with character references. */
export function escapeText(text: string, unsafe: RegExp): string {
  return text.replace(/&(?=#?\w+;)/g, "&amp;").replace(unsafe, reference);
}

/** Runs `write` with no escaping, and again with it if any of the text turned out to need it. */
export function escapeWhereNeeded<Written>(write: (escaped: Escape) => Written): [Written, boolean] {
  let needed = false;
  const plain = write((text, unsafe) => {
    needed ||= text.search(unsafe) >= 0;
    return text;
  });
  return needed ? [write(escapeText), true] : [plain, false];
}

/** Undoes the escapes. Unlike a browser, it reads every number as exactly that code point. */
export function unescapeText(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:#(\d{1,7}|[xX][\da-fA-F]{1,6})|(\w{1,32}));/g, (whole, number?: string, name = "") => {
    if (number === undefined)
      return Object.hasOwn(characterEntities, name) ? (characterEntities[name] as string) : whole;
    const codePoint = Number(`0${number}`);
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : whole;
  });
}

/** The `escape` of a key. One that the format has taken for itself is disguised by escaping its first letter. */
export function escapeKey(key: string, reserved: boolean, escaped: Escape): string {
  return escaped(key, reserved ? /^./g : UNSAFE.key);
}
