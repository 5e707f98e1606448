import { CipError } from "../errors.js";

/** Returns an option's value, which must be a whole number of at least `minimum`. */
export function wholeNumber(option: string, value: number, minimum: number): number {
  if (Number.isInteger(value) && value >= minimum) return value;
  throw new CipError("invalid_option", `${option} must be a whole number of at least ${minimum}, not ${value}.`);
}
