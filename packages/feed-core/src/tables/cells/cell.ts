import type { Numeric } from "@cip-feed/text";
import type { Conventions } from "./conventions.js";

/** What one field of one record holds. */
export type Cell = string | number | boolean | null | undefined;

interface Reading {
  /** Indexes of the cells that hold something else than the column's kind. */
  readonly unreadable: readonly number[];
  /** What the cells themselves prove about their writer. */
  readonly shows: Conventions;
  /** The index of the first cell that has two readings, where nothing settles which is meant. */
  readonly ambiguous?: number;
}

export interface NumberCells extends Reading {
  readonly kind: "number";
  readonly values: readonly (Numeric | undefined)[];
  /** Whether any cell says outright that it is a credit, by a plus sign or a mark. */
  readonly plusSigned: boolean;
  /** The currency or unit in each cell, if any cell has one. */
  readonly units?: readonly (string | undefined)[];
}

export interface DateCells extends Reading {
  readonly kind: "date";
  /** In ISO form. */
  readonly values: readonly (string | undefined)[];
}

/** The cells of a column, read as one kind. */
export type TypedCells = NumberCells | DateCells;

const BLANK = /^\s*(?:\p{Sc}\s*)?[-–—]{0,2}\s*$/u;

/** Whether a cell is empty, or holds the dash that people write for nothing. */
export function isBlank(cell: Cell): cell is null | undefined {
  if (typeof cell !== "string") return cell === undefined || cell === null;
  return cell === "" || (cell.length < 24 && BLANK.test(cell));
}

/** "rows 3, 8 and 12 more", for a message. */
export function listRows(noun: string, numbers: readonly number[]): string {
  const shown = numbers.slice(0, 10).join(", ");
  const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : "";
  return `${noun}${numbers.length > 1 ? "s" : ""} ${shown}${more}`;
}
