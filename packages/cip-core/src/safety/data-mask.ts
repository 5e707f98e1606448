import type { DomainConfig } from "../domain/domain-config.js";
import { mask, PersonalDataFinder } from "./rules/personal-data.js";

/**
 * Makes a function that masks a domain's kinds of personal data in a cell. The name of the cell's column helps to
 * tell them: nine digits are a social security number under "ssn", and sixteen are no card under "order".
 */
export function personalDataMask({
  personalData = [],
}: Pick<DomainConfig, "personalData">): (text: string, column?: string) => string {
  const finder = new PersonalDataFinder(personalData);
  return (text, column = "") => {
    if (!finder.mayFind(text)) return text;
    const label = `${column.replaceAll("_", " ")}: `;
    const found = finder.find(label + text).filter(({ start }) => start >= label.length);
    return mask(label + text, found).slice(label.length);
  };
}
