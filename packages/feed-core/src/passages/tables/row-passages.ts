import { RESERVED_KEYS } from "../../document/portable-keys.js";
import type { Measure, PassagePlace } from "../../document/provenance.js";
import { singleSpaced } from "../lines.js";
import { type Passage, PLACE_FIELDS, placeFields, prosePassage } from "../passage.js";
import { isAmount, withMinusSign } from "./cells.js";
import { scaleIn, scaleName } from "./scale.js";
import type { Row, Table } from "./table.js";

/** Where a table stands, and what the text round it says. */
export interface TableSetting {
  /** A name that no other table of the sources has. */
  readonly name: string;
  readonly place: PassagePlace;
  /** The scale of a caption. */
  readonly scale: number | undefined;
}

interface Column {
  readonly key: string;
  readonly header: string;
  readonly scale: number | undefined;
  readonly isPercent: boolean;
}

interface Cell {
  readonly column: Column;
  readonly value: string;
}

const MAX_KEY_LENGTH = 60;
const MAX_HEADER_LENGTH = 200;
const PERCENT = /%(?<!\d ?%)|\bpercent(?:age)?\b(?<!except .{0,40})/i;
const PER_SHARE = /\bper (?:[\w-]+ ){0,3}(?:share|unit|ADS)\b|\bEPS\b|\b(?:price|fair value)\b/i;

/** A passage for each row, with a field for each column. */
export function rowPassages(table: Table, { name, place, scale: caption }: TableSetting): Passage[] {
  const columns = columnsOf(table.headers);
  // A header may have figures of its own, such as the year or "Up to 5 kg".
  const passages = (table.head ?? [])
    .filter(({ text }) => /\d/.test(text))
    .map(({ text, start, end }) => prosePassage(singleSpaced(text), { ...place, start, end }));
  let group = "";
  let scale = scaleIn(table.corner) ?? caption;
  for (const row of table.rows) {
    const headings = [...(place.headings ?? []), table.corner, group].filter(Boolean);
    const here = { ...place, ...(headings.length > 0 && { headings }), start: row.start, end: row.end };
    if (!row.cells.some(Boolean)) {
      group = row.label.replace(/:$/, "").slice(0, MAX_HEADER_LENGTH);
      scale = scaleIn(row.label) ?? scale;
      if (row.label && row.end > row.start)
        passages.push(prosePassage(row.label, { ...place, start: row.start, end: row.end }));
      continue;
    }
    const own = row.isRagged ? columnsOf(row.cells.map(() => "")) : columns;
    const cells = own.flatMap((column, index) => (row.cells[index] ? [cellOf(row, column, row.cells[index])] : []));
    for (const [factor, scaled] of byScale(cells, `${group} ${row.label}`, scaleIn(row.label), scale)) {
      passages.push(rowPassage(row.label, scaled, name, { ...here, ...(factor && { scale: factor }) }));
    }
    if (/^total\b/i.test(row.label)) group = "";
  }
  return passages;
}

/** Keys are identifiers, so that a formula can name a cell. */
function columnsOf(headers: readonly string[]): Column[] {
  const counts = new Map([...PLACE_FIELDS, ...RESERVED_KEYS.keys(), "item", "text"].map((key) => [key, 1]));
  return headers.map((written) => {
    const header = written.slice(0, MAX_HEADER_LENGTH);
    const words = header
      .toLowerCase()
      .replaceAll("%", " percent ")
      .match(/[\p{L}\p{N}]+/gu) ?? ["value"];
    const stem = words.join("_").slice(-MAX_KEY_LENGTH).replace(/^_/, "").replace(/^\d/, "in_$&");
    let key = stem;
    while (counts.has(key)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      key = `${stem}_${counts.get(stem)}`;
    }
    counts.set(key, 1);
    return { key, header, scale: scaleIn(header), isPercent: PERCENT.test(header) };
  });
}

/** A column of percentages often has the sign in its header alone. */
function cellOf({ label }: Row, column: Column, written: string): Cell {
  const value = withMinusSign(written);
  const isPercent = (column.isPercent || /\(%\)|\bin %/.test(label)) && /^[-+]?[\d,.]+$/.test(value);
  return { column, value: isPercent ? `${value}%` : value };
}

/** A row's cells, apart by scale, since a block has one. Cells that no scale applies to stay with the first. */
function byScale(
  cells: readonly Cell[],
  label: string,
  ofLabel: number | undefined,
  ofTable: number | undefined,
): Map<number | undefined, Cell[]> {
  const isScalable = ({ value }: Cell): boolean => isAmount(value) && !value.endsWith("%");
  const scaleOf = ({ column, value }: Cell): number | undefined => {
    const isPerShare = /\.\d{2,4}$/.test(value) && PER_SHARE.test(`${label} ${column.header}`);
    return isPerShare ? undefined : (ofLabel ?? column.scale ?? ofTable);
  };
  const first = cells.find(isScalable);
  const groups = new Map<number | undefined, Cell[]>();
  for (const cell of cells) {
    const scale = isScalable(cell) ? scaleOf(cell) : first && scaleOf(first);
    if (!groups.get(scale)?.push(cell)) groups.set(scale, [cell]);
  }
  return groups;
}

function rowPassage(label: string, cells: readonly Cell[], result: string, place: PassagePlace): Passage {
  const measures = cells.flatMap(({ column: { key, header } }): [string, Measure][] =>
    header ? [[key, { op: "value", of: header }]] : [],
  );
  return {
    type: "data",
    fields: {
      ...(label && { item: label }),
      ...Object.fromEntries(cells.map(({ column, value }) => [column.key, value])),
      ...(place.scale && { scale: scaleName(place.scale) }),
      ...placeFields(place),
    },
    provenance: {
      kind: "passage",
      result,
      ...(label && { subject: { item: [label] } }),
      ...(measures.length > 0 && { measures: Object.fromEntries(measures) }),
      passage: place,
    },
  };
}
