const NAMES_KEY = /^(?:columns?|cols|headers?|headings|fields)(?![a-z])|^(?:COLUMNS|HEADERS?|Columns?|Headers?|Fields)/;
const NAMING_KEYS = ["name", "field", "key", "label", "title", "id"];
/** A cell that starts like a number or a date, after any sign or currency, names nothing. */
const VALUE = /^[^\p{L}\d]*(?:[A-Z]{3} )?\d[^\p{L}]*(?:$|T\d)/u;

/** Whether a value is a list of lists, as the rows of a table are. An empty row may be `null`. */
export function isGrid(value: unknown): value is readonly (readonly unknown[] | null)[] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) || row === null) && value.some(Array.isArray);
}

/** The key and the names of the list that heads the rows beside it, as in `{ columns, rows }`. */
export function columnNamesIn(object: object): { key: string; names: string[] } | undefined {
  for (const [key, list] of Object.entries(object)) {
    if (!Array.isArray(list) || list.length === 0 || !NAMES_KEY.test(key)) continue;
    const names = list.map(nameOf);
    if (names.every((name) => name !== undefined)) return { key, names };
  }
  return undefined;
}

/** Database drivers describe each column with an object. */
function nameOf(column: unknown): string | undefined {
  if (typeof column !== "object" || column === null) return String(column ?? "");
  const names = NAMING_KEYS.map((key) => (column as Record<string, unknown>)[key]);
  return names.find((name) => typeof name === "string");
}

function isName(cell: unknown): boolean {
  return typeof cell === "string" && !VALUE.test(cell);
}

/** Whether the first of some rows names their columns. Rows of two cells may as well be pairs of name and value. */
export function startsWithHeader(rows: readonly (readonly unknown[] | null)[]): boolean {
  const [header, ...below] = rows.slice(0, 20);
  if (!header?.length || below.length === 0 || !header.every(isName)) return false;
  if (below.every((row) => row?.length !== header.length) && below.some((row) => (row?.length ?? 0) > header.length)) {
    return false;
  }
  return header.length > 2 || header.some((_, at) => below.every((row) => !isName(row?.[at]) || row?.[at] === ""));
}

/** Whether what looks like a header of two names may be the first of some pairs of name and value. */
export function mayBeFirstPair(rows: readonly (readonly unknown[] | null)[]): boolean {
  return rows[0]?.length === 2 && rows.every((row) => !row || /^\D+$/.test(String(row[0])));
}
