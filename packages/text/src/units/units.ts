import { lazy } from "../lazy.js";
import { meaningsOf, wordsOf } from "../locales/vocabulary.js";
import { phraseTable } from "../words/phrase-table.js";
import { CURRENCY_SYMBOLS, EXACT_SYMBOLS, NOT_CODES, SHARED_SIGNS } from "./currencies.js";
import { MEASURES, type MeasureName } from "./measures.js";

/** A unit of measure. Values in units of one dimension compare after `value * factor + offset`. */
export interface Unit {
  /** Its symbol, or for money its code or its shared sign. */
  readonly name: string;
  readonly dimension: string;
  readonly factor: number;
  readonly offset: number;
  /** For money: the currencies that it may be, as `$` is any dollar. `undefined` means any. */
  readonly currencies: readonly string[] | undefined;
}

/** Makes a unit. All have the same properties, which keeps the code that compares them fast. */
export function makeUnit(name: string, dimension: string, factor: number, particulars?: Partial<Unit>): Unit {
  return { name, dimension, factor, offset: particulars?.offset ?? 0, currencies: particulars?.currencies };
}

/** A unit with its symbols, in their proper case, and with the words of every language for it. */
export interface Spellings {
  readonly unit: Unit;
  readonly symbols: string;
  readonly words: string;
}

const WORDS = new Map<string, string>();
for (const [name, words] of meaningsOf((language) => language.units))
  WORDS.set(name, `${WORDS.get(name) ?? ""} ${words}`);

const PARTICULARS: Readonly<Record<string, Partial<Unit>>> = {
  "°F": { offset: -160 / 9 },
  pence: { currencies: ["GBP"] },
};

function money(name: string): Unit {
  const currencies = (SHARED_SIGNS as Readonly<Record<string, readonly string[]>>)[name] ?? [name];
  return makeUnit(name, "money", 1, { currencies });
}

export const CURRENCY_SPELLINGS: readonly Spellings[] = Object.entries(CURRENCY_SYMBOLS).map(([name, symbols]) => ({
  unit: money(name),
  symbols: `${name} ${symbols}`,
  words: WORDS.get(name) ?? "",
}));

export const MEASURE_SPELLINGS: readonly Spellings[] = Object.entries(MEASURES).flatMap(([dimension, units]) =>
  Object.entries<number>(units).map(([symbols, factor]) => {
    const [name = ""] = symbols.split(" ");
    // A bare "degrees" may be of either scale.
    const degrees = dimension === "temperature" ? `° º ${WORDS.get("°")}` : "";
    return {
      unit: makeUnit(name.replace("_", " "), dimension, factor, PARTICULARS[name]),
      symbols,
      words: `${WORDS.get(name) ?? ""} ${degrees}`,
    };
  }),
);

function measure(name: MeasureName): Unit {
  return (MEASURE_SPELLINGS.find(({ unit }) => unit.name === name) as Spellings).unit;
}

export const PERCENT: Unit = measure("%");
export const MULTIPLE: Unit = measure("×");
export const SECONDS: Unit = measure("s");
export const CENTS: Unit = measure("cents");
export const RATIO: Unit = makeUnit("", "ratio", 1);
/** In seconds. */
export const DAY: number = measure("days").factor;

function entryOf({ unit, symbols, words }: Spellings): [Unit, string] {
  return [unit, `${symbols.toLowerCase()} ${words}`];
}

/** What may stand before a number. */
export const CURRENCY_SIGNS = phraseTable(CURRENCY_SPELLINGS.map(entryOf));

/** What may follow a number. A spelling with several meanings gives each of them. */
export const UNITS = phraseTable([...CURRENCY_SPELLINGS, ...MEASURE_SPELLINGS].map(entryOf));

/** The currencies that are read only as they are written here. */
export const exactCurrencies = lazy((): ReadonlyMap<string, Unit> => {
  const codes = Intl.supportedValuesOf("currency").filter(
    (code) => !NOT_CODES.has(code) && !(code in CURRENCY_SYMBOLS),
  );
  const spellings = [...codes.map((code) => [code, code] as const), ...Object.entries(EXACT_SYMBOLS)];
  return new Map(spellings.map(([spelling, code]) => [spelling, money(code)]));
});

/** Letters that are a unit in this case only: "5 A" is a current, and "$5 a day" is not. */
export const UNIT_CASE: ReadonlyMap<string, string> = new Map(
  "A C F V W m s h d g t p mA Pa fL TRY RON COP RUB".split(" ").map((unit) => [unit.toLowerCase(), unit]),
);

export const DOUBTFUL_UNITS = wordsOf((language) => language.doubtfulUnits);
