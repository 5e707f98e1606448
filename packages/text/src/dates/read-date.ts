import { ORDINAL_ENDINGS } from "../numbers/number-words.js";
import { phraseAt } from "../words/phrase-table.js";
import { DATE_LINKS, DAYS, fullYear, monthOf, withoutAccents } from "./calendar.js";

export type DateOrder = "dmy" | "mdy" | "ymd";

/** A date in ISO form; or, for one like `03/04/2026`, its ISO form in each order that gives a real day. */
export type WrittenDate = string | Readonly<Partial<Record<DateOrder, string>>>;

const LONGEST = 80;
const TIME =
  /(?:T|,? +(?:at )?|(?<=\d{4}-\d\d-\d\d)-)(\d\d?)(?:[:h]|(?<=\d{4}\S{0,6}[ -]\d\d?)\.)(\d\d)([:.]\d\d(?:\.\d+)?)? ?([ap]m)? ?(?:(?:UTC|GMT)?([+-]\d\d(?::?\d\d)?)|(Z|UTC|GMT)|[A-Z]{1,3}T|Uhr)?(?: \([^()]*\))?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.年년] ?)(\d\d?)(?:[-/.月월] ?)(\d\d?)[.日일]?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?$/;
const MONTH_ONLY = /^(?:19|20)\d\d-(?:0[1-9]|1[0-2])$/;
const MONTH_FIRST = /^(0?[1-9]|1[0-2])\/((?:19|20)\d\d)$/;
const FIRST_WORD = /^(\p{L}+)\.?,? /u;
const DAY_MS = 86_400_000;

/** Reads a date, with its time of day if it has one. The day stays the one written, whatever the offset. */
export function readDate(cell: string): WrittenDate | undefined {
  if (cell.length > LONGEST) return undefined;
  const text = cell.normalize("NFKC").trim();
  if (MONTH_ONLY.test(text)) return text;
  const month = MONTH_FIRST.exec(text);
  if (month) return `${month[2]}-${twoDigits(Number(month[1]))}`;
  const clock = TIME.exec(text);
  const written = withoutWeekday(text.slice(0, clock?.index));
  // Eight digits are surely a date only with a time after them.
  const day = clock && /^\d{8}$/.test(written) ? readNumberAsDate(Number(written)) : readDay(written);
  if (!clock || day === undefined) return day;
  const time = isoTime(clock);
  if (typeof day === "string") return day + time;
  return { dmy: day.dmy && day.dmy + time, mdy: day.mdy && day.mdy + time, ymd: day.ymd && day.ymd + time };
}

/** Reads a number in a field of dates: 20260314, a spreadsheet's day count, or seconds or milliseconds since 1970. */
export function readNumberAsDate(value: number): string | undefined {
  if (value >= 19_000_101 && value <= 21_001_231) {
    return isoDay(Math.floor(value / 10_000), Math.floor(value / 100) % 100, value % 100);
  }
  if (value >= 20_000 && value <= 80_000) return new Date((value - 25_569) * DAY_MS).toISOString().slice(0, 10);
  const milliseconds = value < 1e11 ? value * 1000 : value;
  if (milliseconds < 3e11 || milliseconds > 5e12) return undefined;
  return new Date(milliseconds).toISOString().replace(".000Z", "Z");
}

function withoutWeekday(text: string): string {
  const [start = "", word = ""] = FIRST_WORD.exec(text) ?? [];
  return word && phraseAt(DAYS, [{ lower: word.toLowerCase() }], 0) ? text.slice(start.length) : text;
}

function readDay(text: string): WrittenDate | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return isoDay(Number(yearFirst[1]), Number(yearFirst[2]), Number(yearFirst[3]));
  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return readNamedMonth(text);

  const [, first = "", separator, second = "", last = ""] = yearLast;
  const dmy = isoDay(fullYear(last), Number(second), Number(first));
  const mdy = isoDay(fullYear(last), Number(first), Number(second));
  // No country writes the month first with dots, and "1.2.10" is a version.
  if (separator === ".") return text.length < 8 ? undefined : (dmy ?? (mdy && { mdy }));
  const short = first.length === 2 && last.length === 2;
  const ymd = short ? isoDay(fullYear(first), Number(second), Number(last)) : undefined;
  return dmy || mdy || ymd ? { dmy, mdy, ymd } : undefined;
}

function readNamedMonth(text: string): string | undefined {
  const pieces = withoutAccents(text).match(/\d+|\p{L}+/gu) ?? [];
  const words = pieces.filter((word) => !DATE_LINKS.has(word) && !ORDINAL_ENDINGS.has(word));
  const month = words.length <= 3 ? words.map(monthOf).find(Boolean) : undefined;
  const numbers = words.filter((word) => /^\d+$/.test(word));
  if (month === undefined || numbers.length !== words.length - 1) return undefined;
  const [first = "", second] = numbers;
  if (second === undefined) return first.length === 4 ? isoDay(Number(first), month, 1)?.slice(0, 7) : undefined;
  const [day, year] = first.length === 4 ? [second, first] : [first, second];
  return year.length === 2 || year.length === 4 ? isoDay(fullYear(year), month, Number(day)) : undefined;
}

function isoDay(year: number, month: number, day: number): string | undefined {
  if (year < 1000 || month < 1 || month > 12 || day < 1 || !Number.isInteger(day)) return undefined;
  if (day > 28 && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1) return undefined;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

function isoTime([, hour, minute, seconds = "", half, shift = "", utc]: RegExpExecArray): string {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
  const offset = utc || /^\+00:?00$/.test(shift) ? "Z" : shift.replace(/^(.\d\d)(\d\d)$/, "$1:$2");
  return `T${twoDigits(hours)}:${minute}${seconds.replace(/^\./, ":")}${offset}`;
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : String(value);
}
