import { currencyOf } from "@cip-feed/text";
import { type Cell, isBlank } from "../cells/column.js";

/** The distinct labels of a column, and which of them each row has. */
export interface Labels {
  readonly names: readonly string[];
  readonly codes: Uint32Array;
}

/** The group of the rows that have no label. */
export const NO_LABEL = "(none)";

/** Labels that differ only in case, spacing, typography or a final full stop are one label. */
function folded(label: string): string {
  const plain = label.normalize("NFKC").replace(/[‘’]/g, "'").replace(/[–—]/g, "-");
  return plain.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

/** A currency sign alone is an empty amount, but as a label it names the currency. */
function isLabel(cell: Cell): boolean {
  return !isBlank(cell) || currencyOf(String(cell).trim()) !== undefined;
}

/** Groups cells by their label, which is shown in its most frequent spelling. `fold` decides what is the same. */
export function labelsOf(cells: readonly Cell[], fold: (label: string) => string = folded): Labels {
  const spellings = new Map<Cell, { readonly name: string; readonly code: number; uses: number }>();
  const groups = new Map<string, number>();
  const codes = new Uint32Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    let spelling = spellings.get(cell);
    if (!spelling) {
      const name = isLabel(cell) ? String(cell).trim().normalize("NFC") || NO_LABEL : NO_LABEL;
      const key = fold(name);
      spelling = { name, code: groups.get(key) ?? groups.size, uses: 0 };
      groups.set(key, spelling.code);
      spellings.set(cell, spelling);
    }
    spelling.uses++;
    codes[row] = spelling.code;
  }

  const names = new Array<string>(groups.size).fill(NO_LABEL);
  const mostUses = new Uint32Array(groups.size);
  for (const { name, code, uses } of spellings.values()) {
    if (uses <= (mostUses[code] as number)) continue;
    mostUses[code] = uses;
    names[code] = name;
  }
  return { names, codes };
}

/** The distinct filled cells of a column, or `undefined` as soon as there are more than `most`. */
export function distinctCells(cells: readonly Cell[], most: number): Cell[] | undefined {
  const distinct = new Set<Cell>();
  for (const cell of cells) if (distinct.add(cell).size > most + 1) return undefined;
  const filled = [...distinct].filter(isLabel);
  return filled.length > most ? undefined : filled;
}
