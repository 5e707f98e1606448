import { withPlainDigits } from "@cip-feed/text";
import type { PersonalDataKind } from "../../domain/safety-rules.js";
import { FORMATS, MASKS, type PersonalDataFormat } from "./personal-data-formats.js";
import type { Span } from "./regex-engine.js";

/** Where personal data stands in a text. */
export interface PersonalDatum extends Span {
  readonly kind: PersonalDataKind;
}

const CUE_LENGTH = 40;
/** An at sign, seven digits with no word between them, or the start of an IBAN. Most sentences have none. */
const WORTH_READING = /[@＠]|\p{Nd}(?:[^\p{Nd}A-Za-z]{0,24}\p{Nd}){6}|[A-Za-z]{2}\d\d/u;
const DISGUISED = /(\s[\s>]*)|([*`\\\p{Default_Ignorable_Code_Point}]+)|[\p{Pd}\u2212\uff01-\uff5e]|(?![0-9])\p{Nd}/gu;
const DIGIT = /\p{Nd}/u;

/** Finds the configured kinds of personal data. */
export class PersonalDataFinder {
  readonly #formats: readonly PersonalDataFormat[];

  constructor(kinds: readonly PersonalDataKind[]) {
    this.#formats = FORMATS.filter(({ kind }) => kinds.includes(kind));
  }

  /** A quick test: `false` means that there is none. */
  mayFind(text: string): boolean {
    return this.#formats.length > 0 && WORTH_READING.test(text);
  }

  /** The data in `text`, in order and without overlap. */
  find(text: string): PersonalDatum[] {
    if (!this.mayFind(text)) return [];
    const { plain, origins } = undisguise(text);
    const taken = new Uint8Array(plain.length);
    const found: PersonalDatum[] = [];
    for (const format of this.#formats) {
      if (format.kind === "email" && !plain.includes("@")) continue;
      for (const { start, end } of spansOf(format, plain)) {
        if (taken.subarray(start, end).includes(1)) continue;
        taken.fill(1, start, end);
        found.push({
          kind: format.kind,
          start: origins[start] as number,
          end: endOf(text, origins[end - 1] as number),
        });
      }
    }
    return found.sort((a, b) => a.start - b.start);
  }
}

/** `text` with each datum replaced by its mask. */
export function mask(text: string, data: readonly PersonalDatum[]): string {
  const parts = data.map(({ kind, start }, index) => text.slice(data[index - 1]?.end ?? 0, start) + MASKS[kind]);
  return parts.join("") + text.slice(data.at(-1)?.end ?? 0);
}

function spansOf({ pattern, length: measure }: PersonalDataFormat, text: string): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const start = match.index;
    const length = measure?.(match[0], text.slice(Math.max(0, start - CUE_LENGTH), start)) ?? match[0].length;
    if (length > 0) spans.push({ start, end: start + length });
    // A real datum may begin inside one that failed its check.
    pattern.lastIndex = start + Math.max(length, 1);
  }
  return spans;
}

/** The text with plain digits, dashes and spaces and without emphasis, and where each character came from. */
function undisguise(text: string): { plain: string; origins: number[] } {
  const origins: number[] = [];
  let copied = 0;
  const plain = text.replace(
    DISGUISED,
    (match: string, space: string | undefined, hidden: string | undefined, at: number) => {
      while (copied < at) origins.push(copied++);
      copied += match.length;
      if (hidden) return "";
      origins.push(at);
      return space ? " " : plainCharacter(match);
    },
  );
  while (copied < text.length) origins.push(copied++);
  return { plain, origins };
}

function plainCharacter(character: string): string {
  const code = character.codePointAt(0) as number;
  if (code >= 0xff01 && code <= 0xff5e) return character.normalize("NFKC");
  return DIGIT.test(character) ? withPlainDigits(character) : "-";
}

function endOf(text: string, index: number): number {
  return index + ((text.codePointAt(index) as number) > 0xffff ? 2 : 1);
}
