const DIGIT = /\p{Nd}/u;
const OTHER_DIGITS = /(?![0-9])\p{Nd}/gu;

/** The text with the digits of every script as 0 to 9. */
export function withPlainDigits(text: string): string {
  return text.replace(OTHER_DIGITS, plainDigit);
}

/** Unicode lays out every script's digits in runs from zero to nine. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
