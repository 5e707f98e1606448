/** Lengths of time that are in a calculation without being in its evidence. */
export const CALENDAR_CONSTANTS: ReadonlySet<string> = new Set([
  "12 months",
  "52 weeks",
  "365 days",
  "24 h",
  "60 min",
  "7 days",
  "12 ",
  "52 ",
  "365 ",
  "100 %",
]);

export const TIME_ZONE = /\b(?:UTC|GMT|[ECMP][SD]?T|[CW]ES?T|BST|IST|JST|AE[SD]T|Eastern|Pacific|local time)\b/g;

/** Words for a part of the year, with its length in months. "Q" and "H" are those of "Q1" and "H1". */
export const PARTS_OF_YEAR: ReadonlyMap<string, number> = new Map([
  ...["quarter", "quarterly", "q", "quartal", "trimestre"].map((word) => [word, 3] as const),
  ...["half", "h", "halbjahr", "semestre"].map((word) => [word, 6] as const),
]);
