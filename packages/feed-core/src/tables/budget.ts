import { writeProvenance } from "../document/provenance-attribute.js";
import type { EvidenceInput } from "../feed-document.js";
import type { Draft, Section } from "./draft.js";
import { distinctKeys } from "./field-names.js";

/** The markers and the id line of a block in Markdown, rounded up. */
const BLOCK_OVERHEAD = 140;
/** No way of writing a block takes less. */
const SMALLEST_BLOCK = 30;
/** The renderer may write one of these characters as an entity, or with a backslash. */
const ESCAPABLE = /[^\p{L}\p{N} .,%$/()+:-]/gu;
const ESCAPE_OVERHEAD = 7;
const LONGEST_VALUE = 20_000;
const CUT = "… (cut short)";

interface Priced {
  readonly block: EvidenceInput;
  readonly characters: number;
  readonly cuts: number;
}

/** The room that a document has left, in blocks and in characters. */
export class Budget {
  /** How many values were too long to keep whole. */
  cuts = 0;
  #blocks: number;
  #characters: number;
  readonly #longestValue: number;
  readonly #sizeOf: (block: EvidenceInput) => number;

  constructor(blocks: number, characters: number, sizeOf: (block: EvidenceInput) => number = sizeAsMarkdown) {
    this.#sizeOf = sizeOf;
    this.#blocks = blocks;
    this.#characters = characters;
    this.#longestValue = Math.min(LONGEST_VALUE, Math.max(100, Math.floor(characters / 12)));
  }

  get blocks(): number {
    return this.#blocks;
  }

  get characters(): number {
    return this.#characters;
  }

  /** As much of a section as fits in `share` of the room that is left. */
  takeSection(section: Section, share: number): EvidenceInput[] {
    const room = this.#characters * share;
    let limit = Math.min(section.size, Math.ceil(this.#blocks * share), Math.floor(room / SMALLEST_BLOCK));
    while (limit > 0) {
      const priced = section.take(limit).map((draft) => this.#price(draft));
      const characters = priced.reduce((sum, block) => sum + block.characters, 0);
      if (characters <= room) return priced.map((block) => this.#spend(block));
      limit = Math.min(limit - 1, Math.floor((priced.length * room) / characters));
    }
    return [];
  }

  /** One block, with its values cut shorter if that makes it fit and leaves `reserve` characters. */
  takeBlock(draft: Draft, reserve: number): EvidenceInput | undefined {
    if (this.#blocks === 0) return undefined;
    const room = this.#characters - reserve;
    let priced = this.#price(draft);
    if (priced.characters > room && priced.cuts > 0) priced = this.#price(draft, 100);
    return priced.characters <= room ? this.#spend(priced) : undefined;
  }

  #spend({ block, characters, cuts }: Priced): EvidenceInput {
    this.#blocks--;
    this.#characters -= characters;
    this.cuts += cuts;
    return block;
  }

  #price({ type, fields, note, provenance }: Draft, longest: number = this.#longestValue): Priced {
    const keys = distinctKeys(fields.map(([name]) => name));
    const measures = fields.flatMap(([, , measure], at) => (measure ? [[keys[at], measure]] : []));
    const block: EvidenceInput = {
      type,
      confidence: "high",
      fields: Object.fromEntries(fields.map(([, value], at) => [keys[at], shortened(value, longest)])),
      ...(note && { note: shortened(note, 240) }),
      provenance: compact(
        { ...provenance, measures: measures.length > 0 ? Object.fromEntries(measures) : undefined },
        longest,
      ),
    };
    return {
      block,
      characters: this.#sizeOf(block),
      cuts: fields.filter(([, value]) => value.length > longest).length,
    };
  }
}

/** Provenance as a parsed document has it, without unset keys, and with its names as short as the block's. */
function compact<Value>(value: Value, longest: number): Value {
  if (typeof value === "string") return shortened(value, longest) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => compact(item, longest)) as Value;
  const set = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(set.map(([key, item]) => [key, compact(item, longest)])) as Value;
}

function sizeAsMarkdown({ fields = {}, note, provenance }: EvidenceInput): number {
  let characters =
    BLOCK_OVERHEAD + (note ? sizeOfField("note", note) : 0) + (provenance ? writeProvenance(provenance).length : 0);
  for (const [key, value] of Object.entries(fields)) characters += sizeOfField(key, String(value));
  return characters;
}

function sizeOfField(key: string, value: string): number {
  return key.length + value.length + 5 + ESCAPE_OVERHEAD * (value.match(ESCAPABLE)?.length ?? 0);
}

/** The start of a long text. It ends between words where it can, so that no number loses its last digits. */
function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const start = text.slice(0, longest - CUT.length);
  const space = start.lastIndexOf(" ");
  return (space > start.length - 40 ? start.slice(0, space) : start.replace(/[\ud800-\udbff]$/, "")) + CUT;
}
