/** The currencies that are written with `$`. */
export const DOLLARS: readonly string[] = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP".split(" ");

/** Signs that several currencies share, and the currencies that each may mean. */
export const SHARED_SIGNS = {
  $: DOLLARS,
  "¥": ["JPY", "CNY"],
  kr: ["SEK", "NOK", "DKK", "ISK"],
  Rs: ["INR", "PKR", "LKR", "NPR"],
  peso: ["MXN", "ARS", "CLP", "COP", "PHP"],
} as const;

/**
 * The currencies in wide use and the shared signs, with their other symbols. They are read in any letter case. Every
 * other code that `Intl` knows is read in capitals only, since many are words.
 */
export const CURRENCY_SYMBOLS = {
  ...{ $: "", "¥": "￥", kr: "kr.", Rs: "Rs.", peso: "" },
  ...{ USD: "US$", CAD: "C$ CA$", AUD: "A$ AU$", NZD: "NZ$", SGD: "S$", HKD: "HK$", TWD: "NT$", BRL: "R$", MXN: "MX$" },
  ...{ EUR: "€", GBP: "£", CHF: "", PLN: "zł", CZK: "Kč", HUF: "", RON: "lei", BGN: "лв", UAH: "₴ грн" },
  ...{ RUB: "₽ RUR руб руб.", TRY: "₺", SEK: "", NOK: "", DKK: "", ISK: "", ILS: "₪", NGN: "₦", GHS: "₵", BDT: "৳" },
  ...{ JPY: "円", CNY: "元 RMB", KRW: "₩ 원", INR: "₹", THB: "฿", VND: "₫", PHP: "₱", IDR: "Rp", BTC: "₿", ETH: "" },
  ...{ AED: "", SAR: "", QAR: "", KWD: "", BHD: "", EGP: "", ZAR: "", KES: "", PKR: "", LKR: "", MYR: "" },
  ...{ ARS: "", CLP: "", COP: "" },
} as const;

/** A currency's code, or a shared sign, by which a language gives its words for it. */
export type CurrencyName = keyof typeof CURRENCY_SYMBOLS;

/** Symbols that are something else in another letter case. */
export const EXACT_SYMBOLS: Readonly<Record<string, string>> = { Ft: "HUF", TL: "TRY", "Fr.": "CHF", "р.": "RUB" };

/** Codes that are far more often something else, even in capitals and beside a number: "TOP 5", "AMD 7950". */
export const NOT_CODES: ReadonlySet<string> = new Set("ALL AMD AWG BSD CUP CVE MOP SDG SOS TOP".split(" "));

/** Currencies that have no cents. */
export const WHOLE_CURRENCIES: ReadonlySet<string> = new Set(["JPY", "¥", "KRW", "VND", "CLP", "ISK"]);
