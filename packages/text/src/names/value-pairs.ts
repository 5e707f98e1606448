import { remembered } from "../words/remembered.js";

/** Two keys of a record like `{ name: "Account No", value: "…" }`, which holds a field's name as data. */
export interface ValuePair {
  readonly name: string;
  readonly value: string;
}

const LONGEST_KEY = 200;
const NAMING =
  /\b(?:(?:name|key|field|label|attribute|param|parameter|title|type|question|item|setting|tag|header|detail)s?|k|attr|property|kind|id|code|system|caption|description|feld|bezeichnung|champ|nom|campo|nombre)\b/;
const HOLDING = /\b(?:(?:value|val|answer|response|content)s?|v|data|text|number|wert|valeur|valor|valore|waarde)\b/;
/** Beside one of these, "Phone" is what was paid for. */
const SUMMING = /\b(?:amount|total|price|cost|spent|spend|budget|count)\b/;

function spaced(key: string): string {
  return key
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
}

/** Whether a key is one like `value` and `answer`, which leaves it to another to say what it holds. */
export const isValueKey: (key: string) => boolean = remembered((key) => HOLDING.test(spaced(key)), LONGEST_KEY);

/** The keys of a record that may be a name and its value. Flattened keys pair up within their parent. */
export function valuePairsIn(keys: readonly string[]): ValuePair[] {
  const [first = "", second = ""] = keys;
  const pairs = keys.length === 2 && !SUMMING.test(spaced(second)) ? [{ name: first, value: second }] : [];
  for (const value of keys.filter(isValueKey)) {
    const steps = value.split(".");
    for (const [at, step] of steps.entries()) {
      if (!isValueKey(step)) continue;
      const parent = steps.slice(0, at).join(".") + (at > 0 ? "." : "");
      const isName = (key: string): boolean =>
        key !== value && key.startsWith(parent) && NAMING.test(spaced(key.split(".")[at] as string));
      for (const name of keys.filter(isName)) pairs.push({ name, value });
    }
  }
  return pairs;
}
