import type { Evidence } from "../../document/model.js";
import type { PassagePlace } from "../../document/provenance.js";

/** The names that a citation may know a document's sources by. A source is told by its position, from 1. */
export class SourceNames {
  readonly #blocks = new Map<number, string[]>();
  readonly #positions = new Map<string, Set<number>>();
  readonly #lists = new Map<string, readonly string[]>();
  #hasNumbersAsIds = false;

  add(id: string, place: PassagePlace): void {
    if (this.#blocks.get(place.source)?.push(id)) return;
    this.#blocks.set(place.source, [id]);
    this.#hasNumbersAsIds ||= /^\d+$/.test(place.id ?? "");
    const file = place.id?.split(/[/\\]/).at(-1);
    for (const name of [place.id, place.title, place.url, file, file?.replace(/\.\p{L}{2,4}$/u, "")]) {
      const key = keyOf(name ?? "");
      if (key) this.#positions.set(key, (this.#positions.get(key) ?? new Set<number>()).add(place.source));
    }
  }

  /** Every source that has a block. */
  get all(): number[] {
    return [...this.#blocks.keys()];
  }

  /** The sources with this id, title, address or file name. Chunks of one file share theirs. */
  named(name: string): number[] {
    return [...(this.#positions.get(keyOf(name)) ?? [])];
  }

  at(position: number): number[] {
    return this.#blocks.has(position) ? [position] : [];
  }

  /** Where the sources are numbered by their ids, a number is never a position. */
  numbered(number: number): number[] {
    return this.#hasNumbersAsIds ? this.named(String(number)) : this.at(number);
  }

  /** The ids of the sources' blocks. The same sources give the same list, which may be thousands long. */
  blocksOf(positions: readonly number[]): readonly string[] {
    const distinct = [...new Set(positions)];
    const key = distinct.join();
    const list = this.#lists.get(key) ?? distinct.flatMap((position) => this.#blocks.get(position) ?? []);
    if (distinct.length === 1 || distinct.length === this.#blocks.size) this.#lists.set(key, list);
    return list;
  }
}

const cache = new WeakMap<readonly Evidence[], { size: number; names: SourceNames | undefined }>();

/** The names of the sources that the blocks were cut from, or nothing if no block is a passage. */
export function sourceNamesOf(evidence: readonly Evidence[]): SourceNames | undefined {
  const known = cache.get(evidence);
  if (known?.size === evidence.length) return known.names;
  let names: SourceNames | undefined;
  for (const { id, provenance } of evidence) {
    if (!provenance?.passage) continue;
    names ??= new SourceNames();
    names.add(id, provenance.passage);
  }
  cache.set(evidence, { size: evidence.length, names });
  return names;
}

/** Names are compared by their letters and digits. Search tools add tracking parameters to an address. */
function keyOf(name: string): string {
  const words = name.replace(/[?&]utm_\w+=[^&#]*/g, "").toLowerCase();
  return words.match(/\p{L}+|\p{N}+/gu)?.join(" ") ?? "";
}
