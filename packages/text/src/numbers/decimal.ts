/** A number, or the plain digits of one that a JavaScript number cannot hold. */
export type Numeric = number | string;

const EXACT_DIGITS = 15;
const POWERS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

/** Digits such as `-1205.10` as a number where that loses none of them. */
export function toNumeric(digits: string): Numeric {
  if (digits.length <= EXACT_DIGITS) return Number(digits) || 0;
  const trimmed = withoutLastZeros(digits);
  return plainDigits(Number(digits)) === trimmed ? Number(digits) : trimmed;
}

/** `12.50` as `12.5`, and `12.00` as `12`. */
export function withoutLastZeros(digits: string): string {
  if (!digits.includes(".")) return digits;
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(0, digits[end - 1] === "." ? end - 1 : end);
}

/** A number written out without an exponent. */
export function plainDigits(value: Numeric): string {
  const text = String(value);
  const parts = text.includes("e") ? /^(-?)(\d+)\.?(\d*)e([+-]?\d+)$/.exec(text) : null;
  if (!parts) return text;
  const [, sign, whole, fraction = "", exponent] = parts;
  const shift = Number(exponent) - fraction.length;
  const units = BigInt(`${sign}${whole}${fraction}`);
  return shift >= 0 ? String(units * 10n ** BigInt(shift)) : formatUnits(units, -shift);
}

/** The digits of a value, less the residue of binary arithmetic: 0.30000000000000004 was meant as 0.3. */
export function intendedDigits(value: Numeric): string {
  if (typeof value === "string" || Number.isInteger(value)) return plainDigits(value);
  const rounded = Number(value.toPrecision(EXACT_DIGITS));
  return plainDigits(rounded === Number(value.toPrecision(11)) ? rounded : value);
}

/** How many decimals a value needs. */
export function scaleOf(value: Numeric): number {
  if (typeof value === "number" && Math.abs(value) < 1e9) {
    for (let scale = 0; scale < POWERS.length; scale++) {
      const power = POWERS[scale] as number;
      if (Math.round(value * power) / power === value) return scale;
    }
  }
  return intendedDigits(value).split(".")[1]?.length ?? 0;
}

/** A value as a whole number of its smallest unit, in which sums are exact. `scale` is at least the value's own. */
export function toUnits(value: Numeric, scale: number): bigint {
  const power = POWERS[scale];
  if (typeof value === "number" && power && Math.abs(value * power) < 1e14) return BigInt(Math.round(value * power));
  const [whole, fraction = ""] = intendedDigits(value).split(".");
  return BigInt(`${whole}${fraction.padEnd(scale, "0")}`);
}

/** Whether two floating-point sums agree to the cent. */
export function isSameAmount(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.005;
}

function magnitude(units: bigint): bigint {
  return units < 0n ? -units : units;
}

/** The inverse of `toUnits`, with all `scale` decimals written. */
export function formatUnits(units: bigint, scale: number): string {
  const digits = String(magnitude(units)).padStart(scale + 1, "0");
  const text = scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
  return units < 0n ? `-${text}` : text;
}

/** A quotient by a positive divisor, rounded half away from zero. */
export function divide(dividend: bigint, divisor: bigint): bigint {
  const quotient = (2n * magnitude(dividend) + divisor) / (2n * divisor);
  return dividend < 0n ? -quotient : quotient;
}

/** `part` of a positive `whole` in percent, to two decimals so that a reader who rounds it again is not misled. */
export function percent(part: bigint, whole: bigint): string {
  return `${withoutLastZeros(formatUnits(divide(part * 10_000n, whole), 2))}%`;
}
