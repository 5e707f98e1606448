import { FeedError } from "../errors.js";
import { MAX_BLOCKS, TOO_MANY_BLOCKS } from "./limits.js";
import { quote } from "./quote.js";
import { ID_PATTERNS } from "./vocabulary.js";

type Letter = keyof typeof ID_PATTERNS;

/** Why `id` cannot be an id of this kind. */
export function describeMalformedId(id: string, letter: Letter): string {
  return `${quote(id)} is not a valid id. Use ${letter} and one to four digits, as in ${spell(letter, 1)}.`;
}

function spell(letter: Letter, number: number): string {
  return letter + String(number).padStart(letter === "E" ? 3 : 1, "0");
}

/** Keeps the ids of a growing list of blocks unique. It indexes them only once it is asked something. */
export class IdRegister {
  readonly #letter: Letter;
  readonly #blocks: readonly { readonly id: string }[];
  readonly #ids = new Set<string>();
  readonly #numbers = new Set<number>();
  #highest = 0;

  constructor(letter: Letter, blocks: readonly { readonly id: string }[]) {
    this.#letter = letter;
    this.#blocks = blocks;
  }

  has(id: string): boolean {
    this.#catchUp();
    return this.#ids.has(id);
  }

  /** The id for one more block: `wanted` if it may be used, or else the next free one. */
  admit(wanted: string | undefined): string {
    if (this.#blocks.length >= MAX_BLOCKS) throw new FeedError("too_many_blocks", TOO_MANY_BLOCKS);
    if (wanted === undefined) return spell(this.#letter, this.#nextNumber());
    if (typeof wanted !== "string" || !ID_PATTERNS[this.#letter].test(wanted)) {
      throw new FeedError("malformed_id", describeMalformedId(String(wanted), this.#letter));
    }
    if (this.has(wanted))
      throw new FeedError("duplicate_id", `${wanted} is already in use. Give each block its own id.`);
    return wanted;
  }

  #nextNumber(): number {
    this.#catchUp();
    if (this.#highest < MAX_BLOCKS) return this.#highest + 1;
    let number = 1;
    while (this.#numbers.has(number)) number++;
    return number;
  }

  #catchUp(): void {
    for (const { id } of this.#blocks.slice(this.#ids.size)) {
      const number = Number(id.slice(1));
      this.#ids.add(id);
      this.#numbers.add(number);
      this.#highest = Math.max(this.#highest, number);
    }
  }
}
