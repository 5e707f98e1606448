import { currencyOf, readFigures } from "@cip-feed/text";

/** What the model wrote around a value. */
export interface Surroundings {
  /** A currency sign right before it, as in `$` or `US$ `. A minus goes before that. */
  readonly prefix: string;
  readonly hasMinus: boolean;
  readonly isMoney: boolean;
}

const REACH = 24;
const PREFIX = /(?:[A-Z]{0,2}\p{Sc} ?)?$/u;
/** A hyphen after a word or a number joins a range, and is no sign. */
const MINUS = /(?<![\p{L}\p{N}%])[-−]$/u;

export function surroundingsOf(textBefore: string, textAfter: string): Surroundings {
  const [before, after] = [textBefore.slice(-REACH), textAfter.slice(0, REACH)];
  const prefix = PREFIX.exec(before)?.[0] ?? "";
  const words = [/[^\s(*_-]+(?=[\s-]?$)/.exec(before)?.[0], /^\s?([^\s.,;:)*_]+)/.exec(after)?.[1]];
  const isMoney = prefix !== "" || words.some((word) => word !== undefined && currencyOf(word) !== undefined);
  return {
    prefix,
    hasMinus: MINUS.test(before.slice(0, before.length - prefix.length)),
    isMoney,
  };
}

/** Whether the text after a value gives it a unit. */
export function opensWithUnit(textAfter: string): boolean {
  const [figure] = readFigures(`2${textAfter.slice(0, REACH)}`, {}).figures;
  return figure?.kind === "quantity" && figure.readings.some(({ unit }) => unit);
}
