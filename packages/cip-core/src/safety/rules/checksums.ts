/** The prefixes and lengths that card networks issue. */
const ISSUED =
  /^(?:4(?:\d{12}|\d{15}|\d{18})|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12,14}|(?:35|5[06-8]|6\d|8[12])\d{14}(?:\d{3})?)$/;

const IBAN_COUNTRIES: Readonly<Record<number, string>> = {
  15: "NO",
  16: "BE",
  18: "DK FI FK FO GL NL SD",
  19: "MK SI",
  20: "AT BA EE KZ LT LU MN XK",
  21: "CH HR LI LV",
  22: "BG BH CR DE GB GE IE ME RS VA",
  23: "AE GI IL IQ OM SO TL",
  24: "AD CZ ES MD PK RO SA SE SK TN VG",
  25: "LY PT ST",
  26: "IS TR",
  27: "BI DJ FR GR IT MC MR SM",
  28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
  29: "BR EG PS QA UA",
  30: "JO KW MU YE",
  31: "MT SC",
  32: "LC",
  33: "RU",
};
const IBAN_LENGTHS: ReadonlyMap<string, number> = new Map(
  Object.entries(IBAN_COUNTRIES).flatMap(([length, countries]) =>
    countries.split(" ").map((country) => [country, Number(length)] as const),
  ),
);

/** Whether a network issues such numbers and the Luhn check holds. */
export function isCardNumber(digits: string): boolean {
  if (!ISSUED.test(digits)) return false;
  const sum = [...digits].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (1 + (place % 2));
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

/** The length of the valid IBAN that `text` begins with, or 0. */
export function ibanLength(text: string): number {
  const length = IBAN_LENGTHS.get(text.slice(0, 2).toUpperCase()) ?? Infinity;
  const characters = [...text.matchAll(/[^ -]/g)].slice(0, length);
  if (characters.length !== length) return 0;
  const remainder = [...characters.slice(4), ...characters.slice(0, 4)].reduce((rest, [character]) => {
    const value = Number.parseInt(character, 36);
    return (rest * (value > 9 ? 100 : 10) + value) % 97;
  }, 0);
  return remainder === 1 ? (characters.at(-1)?.index ?? 0) + 1 : 0;
}
