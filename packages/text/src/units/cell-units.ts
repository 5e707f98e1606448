const SIGNS: ReadonlyMap<string, string> = new Map([
  ["€", "EUR"],
  ["£", "GBP"],
  ["₹", "INR"],
  ["₩", "KRW"],
  ["円", "JPY"],
  ["元", "CNY"],
  ["zł", "PLN"],
  ["Kč", "CZK"],
  ["US$", "USD"],
  ["CA$", "CAD"],
  ["C$", "CAD"],
  ["AU$", "AUD"],
  ["A$", "AUD"],
  ["NZ$", "NZD"],
  ["HK$", "HKD"],
  ["S$", "SGD"],
  ["R$", "BRL"],
  ["Fr.", "CHF"],
  ["Rs", "Rs"],
  ["Rs.", "Rs"],
  ["kr", "kr"],
  ["kr.", "kr"],
  ["lei", "RON"],
  ["руб.", "RUB"],
  ["грн", "UAH"],
  ["Rp", "IDR"],
  ["원", "KRW"],
  ["Euro", "EUR"],
  ["euro", "EUR"],
  ["EURO", "EUR"],
  ["euros", "EUR"],
  ["EUROS", "EUR"],
  ["eur", "EUR"],
  ["usd", "USD"],
  ["gbp", "GBP"],
]);

/** ISO 4217 codes in wide use, less those that are also English words. */
const CODES: ReadonlySet<string> = new Set(
  `USD EUR GBP JPY CNY CHF CAD AUD NZD SEK NOK DKK ISK PLN CZK HUF RON BGN UAH RUB TRY ILS AED SAR QAR KWD BHD EGP ZAR NGN
  KES GHS INR PKR BDT LKR KRW HKD SGD TWD THB MYR IDR PHP VND BRL MXN ARS CLP COP BTC ETH`.split(/\s+/),
);

/** Currencies that have no cents. */
export const WHOLE_CURRENCIES: ReadonlySet<string> = new Set(["JPY", "¥", "KRW", "VND", "CLP", "ISK"]);

const UNITS: ReadonlySet<string> = new Set(
  `% ‰ mg µg μg mcg g kg t lb lbs oz ml mL dl dL l L mm cm m km in ft mi m2 m² m3 m³ ms s sec min mins h hr hrs hours day
  days °C °F Pa hPa kPa bar psi mmHg bpm rpm Hz kHz MHz GHz W kW MW Wh kWh MWh V mAh kcal kJ kB KB MB GB TB mph kph pcs
  ppm IU fL pg`.split(/\s+/),
);

/** The currency that a sign or code stands for. A sign that several currencies share, like `$`, stands for itself. */
export function currencyOf(text: string): string | undefined {
  if (CODES.has(text)) return text;
  return SIGNS.get(text) ?? (/^\p{Sc}$/u.test(text) ? text : undefined);
}

/** The currency that a field's name gives, as in `amount_usd` or `Betrag (€)`. */
export function currencyInName(words: readonly string[]): string | undefined {
  return words.map((word) => currencyOf(word.toUpperCase())).find(Boolean);
}

/** The currency or unit that text beside a number names. Other words make the cell text, as in "12 High Street". */
export function unitOf(text: string): string | undefined {
  return currencyOf(text) ?? (UNITS.has(text) || /^\p{L}{1,5}\/\p{L}{1,4}$/u.test(text) ? text : undefined);
}
