import type { Line } from "../lines.js";

/** A row of a source's table. A row with no cells is the label of the rows below it. */
export interface Row {
  readonly label: string;
  /** By column. A blank cell is `""`. */
  readonly cells: readonly string[];
  /** Cells are missing, and the text does not show which, so those that are left belong to no known column. */
  readonly isRagged?: boolean;
  readonly start: number;
  readonly end: number;
}

/** A table, however it was written. */
export interface Table {
  /** The header above the rows' labels. */
  readonly corner: string;
  /** The header of each column after the labels, or `""` where it is not known. */
  readonly headers: readonly string[];
  /** The lines of the header, where they are among the table's own. */
  readonly head?: readonly Line[];
  readonly rows: readonly Row[];
  /** The lines of the page that it takes up. `to` is exclusive. */
  readonly from: number;
  readonly to: number;
}
