import type { EvidenceInput } from "../feed-document.js";
import type { Draft, Section } from "./draft.js";
import { toFields } from "./field-names.js";

/** The markers and the id line of a block in Markdown, rounded up. */
const BLOCK_OVERHEAD = 125;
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

  constructor(blocks: number, characters: number) {
    this.#blocks = blocks;
    this.#characters = characters;
    this.#longestValue = Math.min(LONGEST_VALUE, Math.max(100, Math.floor(characters / 12)));
  }

  get blocks(): number {
    return this.#blocks;
  }

  /** As much of a section as fits in `share` of the room that is left. */
  takeSection(section: Section, share: number): EvidenceInput[] {
    const room = this.#characters * share;
    let limit = Math.min(section.size, Math.ceil(this.#blocks * share), Math.floor(room / BLOCK_OVERHEAD));
    while (limit > 0) {
      const priced = section.take(limit).map((draft) => this.#price(draft));
      const characters = priced.reduce((sum, block) => sum + block.characters, 0);
      if (characters <= room) return priced.map((block) => this.#spend(block));
      limit = Math.min(limit - 1, Math.floor((priced.length * room) / characters));
    }
    return [];
  }

  /** One block, with its values cut shorter if that makes it fit. */
  takeBlock(draft: Draft): EvidenceInput | undefined {
    if (this.#blocks === 0) return undefined;
    let priced = this.#price(draft);
    if (priced.characters > this.#characters && priced.cuts > 0) priced = this.#price(draft, 100);
    return priced.characters <= this.#characters ? this.#spend(priced) : undefined;
  }

  #spend({ block, characters, cuts }: Priced): EvidenceInput {
    this.#blocks--;
    this.#characters -= characters;
    this.cuts += cuts;
    return block;
  }

  #price({ type, fields, note }: Draft, longest: number = this.#longestValue): Priced {
    const kept = toFields(fields.map(([name, value]) => [name, shortened(value, longest)]));
    const shortNote = note && shortened(note, 240);
    let characters = BLOCK_OVERHEAD + (shortNote ? sizeOf("note", shortNote) : 0);
    for (const [key, value] of Object.entries(kept)) characters += sizeOf(key, value);
    const cuts = fields.filter(([, value]) => value.length > longest).length;
    return {
      block: { type, confidence: "high", fields: kept, ...(shortNote && { note: shortNote }) },
      characters,
      cuts,
    };
  }
}

function sizeOf(key: string, value: string): number {
  return key.length + value.length + 5 + ESCAPE_OVERHEAD * (value.match(ESCAPABLE)?.length ?? 0);
}

/** The start of a long text. It ends between words where it can, so that no number loses its last digits. */
function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const start = text.slice(0, longest - CUT.length);
  const space = start.lastIndexOf(" ");
  return (space > start.length - 40 ? start.slice(0, space) : start.replace(/[\ud800-\udbff]$/, "")) + CUT;
}
