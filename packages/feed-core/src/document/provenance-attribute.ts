import type { Provenance } from "./provenance.js";
import { isBoolean, isNumber, isText, listOf, objectOf, recordOf } from "./shapes.js";

const hasShape = objectOf(
  { kind: isText },
  {
    table: isText,
    result: isText,
    subject: recordOf(listOf(isText)),
    where: listOf(objectOf({ field: isText, op: isText })),
    having: listOf(objectOf({ field: isText, op: isText })),
    period: objectOf({ from: isText, to: isText }),
    measures: recordOf(objectOf({ op: isText }, { of: isText, unit: isText, per: isText })),
    rank: objectOf({ by: isText, descending: isBoolean, position: isNumber, of: isNumber }),
    complete: isBoolean,
    formulas: recordOf(isText),
    call: objectOf({ tool: isText }, { timeZone: isText }),
    passage: objectOf(
      { source: isNumber },
      {
        id: isText,
        title: isText,
        url: isText,
        headings: listOf(isText),
        page: isNumber,
        start: isNumber,
        end: isNumber,
        scale: isNumber,
      },
    ),
  },
);

/** An escape of JSON's own, or a character that would end the attribute, its comment or its line. */
const UNSAFE = /\\.|['<>\x7f-\x9f\u2028\u2029]|(?<=-)-/g;

export function isProvenance(value: unknown): value is Provenance {
  return hasShape(value);
}

/** JSON with single quotes, so that it can stand between the double quotes of a marker's attribute. */
export function writeProvenance(provenance: Provenance): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(provenance)
    .replace(UNSAFE, (found) => (found === '\\"' ? escaped('"') : found.length > 1 ? found : escaped(found)))
    .replaceAll('"', "'");
}

/** `undefined` for an attribute that was damaged. */
export function readProvenance(attribute: string): Provenance | undefined {
  try {
    const value: unknown = JSON.parse(attribute.replaceAll("'", '"'));
    return isProvenance(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
