import type { DomainConfig } from "../domain/domain-config.js";
import { mask, PersonalDataFinder } from "./rules/personal-data.js";

/** Masks personal data in the text of a cell. */
export type CellMask = (text: string, column?: string) => string;

/**
 * Makes a function that masks a domain's kinds of personal data in a cell. The name of the cell's column helps to
 * tell them: nine digits are a social security number under "ssn", and sixteen are no card under "order".
 */
export function personalDataMask({ personalData = [] }: Pick<DomainConfig, "personalData">): CellMask {
  const finder = new PersonalDataFinder(personalData);
  return (text, column = "") => {
    if (!finder.mayFind(text)) return text;
    const label = `${column.replaceAll("_", " ")}: `;
    const found = finder.find(label + text).filter(({ start }) => start >= label.length);
    return mask(label + text, found).slice(label.length);
  };
}

/** A value of the data with its personal data masked. Of numbers only those as long as a card's are read. */
export function maskedCell(value: unknown, column: string, mask: CellMask | undefined): unknown {
  const isLong = (typeof value === "bigint" || Number.isInteger(value)) && Number(value) >= 1e13;
  if (!mask || !(isLong || typeof value === "string")) return value;
  const masked = mask(String(value), column);
  return masked === String(value) ? value : masked;
}
