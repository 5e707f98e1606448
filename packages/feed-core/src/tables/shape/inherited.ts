import { readDate } from "@cip-feed/text";
import { hasWord, wordsOf } from "../field-names.js";
import { CURRENCY_FIELD, LEDGER, MONEY, SIDE_DATE } from "../vocabulary.js";
import type { PlainObject } from "./plain-data.js";

/** The currency that a record names, if it names one. */
export function currencyOfRecord(record: PlainObject): string | undefined {
  const key = Object.keys(record).find(
    (name) => typeof record[name] === "string" && hasWord(wordsOf(name), CURRENCY_FIELD),
  );
  return key === undefined ? undefined : String(record[key]);
}

/** A record with the currency of what holds it, if it has money and no currency of its own. */
export function withCurrency(record: PlainObject, currency: string | undefined): PlainObject {
  const hasMoney = Object.keys(record).some((key) => hasWord(wordsOf(key), MONEY) || hasWord(wordsOf(key), LEDGER));
  return currency && hasMoney && !currencyOfRecord(record) ? { ...record, currency } : record;
}

/** Gives the items within a record, which join those of other records in one table, its currency, id and date. */
export function heirOf(parent: PlainObject, list: string, currency?: string): (item: PlainObject) => PlainObject {
  const id = Object.keys(parent).find(
    (key) => /^(?:id|number|no)$/.test(wordsOf(key).at(-1) ?? "") && !key.includes("."),
  );
  const date = dateKeyOf(parent);
  // Under its path, a field stays as private as it was.
  const field = (key: string | undefined): PlainObject => (key ? { [`${list}.${key}`]: parent[key] ?? null } : {});
  const named = field(id);
  const own = currencyOfRecord(parent) ?? currency;
  return (item) => ({ ...withCurrency(item, own), ...named, ...(date && !dateKeyOf(item) && field(date)) });
}

function dateKeyOf(record: PlainObject): string | undefined {
  return Object.entries(record).find(
    ([key, value]) => typeof value === "string" && readDate(value) && !hasWord(wordsOf(key), SIDE_DATE),
  )?.[0];
}
