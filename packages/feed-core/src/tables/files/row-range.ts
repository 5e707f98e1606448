import { FeedError } from "../../errors.js";

/** A test of whether a row's number is in a range such as `5-40`. Without a range, all are. */
export function rowTestOf(range: string | undefined): (row: number) => boolean {
  const [, from, to] = /^(\d*)-(\d*)$/.exec(range ?? "-") ?? [];
  const [first, last] = [Number(from), Number(to || Infinity)];
  if (first <= last) return (row) => row >= first && row <= last;
  throw new FeedError("invalid_option", "Give rows (--rows) a range such as 5-40, or 5- for all from the fifth.");
}
