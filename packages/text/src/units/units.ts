import { phraseTable } from "../words/phrase-table.js";

/** A unit of measure. Values in units of one dimension compare after `value * factor + offset`. */
export interface Unit {
  readonly name: string;
  readonly dimension: string;
  readonly factor: number;
  readonly offset?: number;
  /** For money: the currencies that it may be, as `$` is any dollar. Absent means any. */
  readonly currencies?: readonly string[];
}

export const DAY = 86_400;
export const PERCENT: Unit = { name: "%", dimension: "ratio", factor: 0.01 };
export const RATIO: Unit = { name: "", dimension: "ratio", factor: 1 };
export const MULTIPLE: Unit = { name: "×", dimension: "multiple", factor: 1 };
export const SECONDS: Unit = { name: "s", dimension: "duration", factor: 1 };
export const POINTS: Unit = { name: "points", dimension: "ratio", factor: 0.01 };
export const CENTS: Unit = { name: "cents", dimension: "money", factor: 0.01 };

/** Each unit as its factor and its spellings. The first spelling is its name. */
const MEASURES: Readonly<Record<string, readonly (readonly [number, string])[]>> = {
  ratio: [
    [
      0.01,
      "pp percentage_point percentage_points percent_points ppt prozentpunkte prozentpunkten 个百分点 puntos_porcentuales points_de_pourcentage",
    ],
    [0.001, "‰"],
    [1e-4, "bps bp basis_point basis_points"],
  ],
  concentration: [
    [1, "ppm"],
    [0.001, "ppb"],
  ],
  length: [
    [1e-9, "nm"],
    [1e-6, "µm μm microns"],
    [0.001, "mm millimeter millimeters millimetre millimetres 毫米"],
    [0.01, "cm centimeter centimeters centimetre centimetres 厘米"],
    [1, "m meter meters metre metres metern metros mètres 米"],
    [1000, "km kilometer kilometers kilometre kilometres kilometern kilómetros kilomètres 公里 千米"],
    [0.0254, "in inch inches"],
    [0.3048, "ft foot feet"],
    [0.9144, "yd yds yard yards"],
    [1609.344, "mi mile miles meilen 英里"],
  ],
  duration: [
    [1e-9, "ns nanoseconds"],
    [1e-6, "µs μs microseconds"],
    [0.001, "ms millisecond milliseconds msec 毫秒"],
    [1, "s sec secs second seconds sekunden segundos secondes 秒"],
    [60, "min mins m minute minutes minuten minutos minuti 分钟 分 分間 분"],
    [3600, "h hr hrs hour hours stunde stunden std hora horas heure heures ore 小时 个小时 時間 시간 uur"],
    [
      DAY,
      "days day d tag tage tagen día días dias jour jours giorni 天 日間 일 dagen night nights nächte noches nuits 泊",
    ],
    [7 * DAY, "weeks week wk wks woche wochen semana semanas semaine semaines 周 週間"],
    [30.4375 * DAY, "months month mo mos monat monate monaten mes meses mois mesi 个月 か月 ヶ月 カ月 개월 maanden"],
    [91.3125 * DAY, "quarters"],
    [365.25 * DAY, "years year yr yrs jahr jahre jahren año años anos ans anni 年 年間 岁 歳"],
    [3652.5 * DAY, "decades decade"],
  ],
  area: [
    [
      1,
      "m² m2 sqm sq_m square_meter square_meters square_metre square_metres quadratmeter qm metros_cuadrados mètres_carrés 平方米 ㎡",
    ],
    [1e-4, "cm² cm2"],
    [1e6, "km² km2 sq_km square_kilometers square_kilometres"],
    [0.09290304, "sqft sq_ft sq._ft ft² ft2 square_foot square_feet square-foot"],
    [4046.8564, "acres acre"],
    [1e4, "ha hectare hectares hektar hectáreas 公顷"],
  ],
  volume: [
    [1e-6, "µl μl ul mcl"],
    [0.001, "ml milliliter milliliters millilitre millilitres cc 毫升"],
    [0.01, "cl"],
    [0.1, "dl"],
    [1, "l liter liters litre litres litern litros"],
    [1000, "m³ m3 cubic_meter cubic_meters cubic_metre cubic_metres kubikmeter 立方米"],
    [3.785412, "gal gallon gallons"],
    [0.0295735, "fl_oz"],
    [0.236588, "cups cup"],
    [0.0147868, "tbsp tablespoon tablespoons"],
    [0.00492892, "tsp teaspoon teaspoons"],
  ],
  mass: [
    [1e-12, "pg"],
    [1e-9, "ng"],
    [1e-6, "µg μg ug mcg microgram micrograms 微克"],
    [0.001, "mg milligram milligrams 毫克"],
    [1, "g gram grams gramm gramos grammes 克"],
    [1000, "kg kgs kilo kilos kilogram kilograms kilogramm 公斤 千克"],
    [1e6, "t tonne tonnes ton tons tonnen toneladas metric_tons 吨 トン"],
    [28.349523, "oz ounce ounces"],
    [453.59237, "lb lbs pound pounds"],
  ],
  amount: [
    [1e-12, "pmol"],
    [1e-9, "nmol"],
    [1e-6, "µmol μmol umol"],
    [0.001, "mmol"],
    [1, "mol"],
  ],
  activity: [
    [0.001, "miu"],
    [1e-6, "µiu μiu uiu"],
    [1, "iu"],
  ],
  "length/duration": [
    [0.44704, "mph"],
    [1 / 3.6, "kph kmh"],
    [0.514444, "knots knot kt kts kn"],
  ],
  "length/volume": [[425.1437, "mpg"]],
  energy: [
    [1, "wh watt-hours"],
    [1000, "kwh kilowatt-hour kilowatt-hours kilowatt_hours kilowattstunden 千瓦时"],
    [1e6, "mwh megawatt-hours"],
    [1e9, "gwh"],
    [1 / 3.6, "kj"],
    [1.162222, "kcal calorie calories cal kalorien calorías"],
  ],
  power: [
    [1, "w watt watts"],
    [1000, "kw kilowatt kilowatts kwp"],
    [1e6, "mw megawatt megawatts"],
    [1e9, "gw"],
    [745.7, "hp horsepower"],
  ],
  current: [
    [0.001, "ma"],
    [1, "a amp amps ampere amperes"],
  ],
  voltage: [
    [0.001, "mv"],
    [1, "v volt volts"],
    [1000, "kv"],
  ],
  charge: [
    [0.001, "mah"],
    [1, "ah"],
  ],
  pressure: [
    [1, "pa"],
    [100, "hpa mbar millibars"],
    [1000, "kpa"],
    [1e6, "mpa"],
    [1e5, "bar"],
    [6894.757, "psi"],
    [133.3224, "mmhg mm_hg"],
  ],
  frequency: [
    [1, "hz"],
    [1000, "khz"],
    [1e6, "mhz"],
    [1e9, "ghz"],
    [1 / 60, "rpm bpm"],
  ],
  data: [
    [1, "bytes byte"],
    [1e3, "kb kilobytes"],
    [1e6, "mb megabytes"],
    [1e9, "gb gigabytes"],
    [1e12, "tb terabytes"],
    [2 ** 10, "kib kb"],
    [2 ** 20, "mib mb"],
    [2 ** 30, "gib gb"],
    [2 ** 40, "tib tb"],
  ],
  "data/duration": [
    [125, "kbps"],
    [125e3, "mbps"],
    [125e6, "gbps"],
  ],
  loudness: [[1, "db dba decibels"]],
};

const CELSIUS: Unit = { name: "°C", dimension: "temperature", factor: 1 };
const FAHRENHEIT: Unit = { name: "°F", dimension: "temperature", factor: 5 / 9, offset: -160 / 9 };
const ANGLE: Unit = { name: "°", dimension: "angle", factor: 1 };
const DEGREES = "° º degree degrees deg grad grados degrés 度";

/** The currencies that are written with `$`. */
export const DOLLARS: readonly string[] = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP".split(" ");

/** The currencies that a spelling may mean, and the spellings. Each code is a spelling of itself. */
const CURRENCIES: readonly (readonly [string, string])[] = [
  [DOLLARS.join(" "), "$ dollar dollars dólares bucks"],
  ["USD", "us$ us_dollars 美元 ドル"],
  ["CAD", "c$ ca$"],
  ["AUD", "a$ au$"],
  ["NZD", "nz$"],
  ["SGD", "s$"],
  ["HKD", "hk$ 港元"],
  ["BRL", "r$ reais"],
  ["EUR", "€ euro euros 欧元 ユーロ"],
  ["GBP", "£ pound pounds sterling 英镑"],
  ["JPY CNY", "¥ ￥"],
  ["JPY", "yen 円 日元"],
  ["CNY", "yuan rmb 元 人民币"],
  ["INR", "₹ rs rs. rupee rupees"],
  ["KRW", "₩ 원"],
  ["CHF", "franken francs"],
  ["PLN", "zł"],
  ["RUB", "₽"],
  ["SEK NOK DKK", "kr kronor kroner"],
  ["MXN ARS CLP COP PHP", "peso pesos"],
  ["ILS", "₪"],
  ["NGN", "₦"],
  ["ZAR", "zar"],
  ["AED", "aed"],
  ["CZK", "kč"],
  ["HUF", "huf"],
  ["THB", "฿ baht"],
  ["IDR", "idr"],
  ["KES", "kes"],
];

function money(codes: string, name: string): Unit {
  return { name, dimension: "money", factor: 1, currencies: codes.split(" ") };
}

const MONEY: readonly (readonly [Unit, string])[] = [
  ...CURRENCIES.map(([codes, spellings]) => [money(codes, firstOf(spellings)), spellings] as const),
  ...[...new Set(CURRENCIES.flatMap(([codes]) => codes.split(" ")))].map(
    (code) => [money(code, code), code.toLowerCase()] as const,
  ),
];

function firstOf(spellings: string): string {
  return spellings.split(" ", 1).join();
}

/** What may stand before a number. */
export const CURRENCY_SIGNS = phraseTable(MONEY);

/** What may follow a number. A spelling with several meanings gives each of them. */
export const UNITS = phraseTable<Unit>([
  [PERCENT, "% percent per_cent pct prozent por_ciento pour_cent per_cento por_cento パーセント"],
  [PERCENT, "cents_of_every_dollar cents_of_each_dollar cents_out_of_every_dollar cents_on_the_dollar"],
  [POINTS, "point points pts punkte puntos ポイント"],
  [MULTIPLE, "x × times fold fach mal veces fois 倍"],
  [CELSIUS, `°c ºc ℃ c celsius degrees_celsius degrees_c deg_c degc grad_celsius 摄氏度 ${DEGREES}`],
  [FAHRENHEIT, `°f ºf ℉ f fahrenheit degrees_fahrenheit degrees_f deg_f degf 华氏度 ${DEGREES}`],
  [ANGLE, DEGREES],
  ...MONEY,
  [CENTS, "¢ cent cents ct céntimos centimes centavos"],
  [{ name: "pence", dimension: "money", factor: 0.01, currencies: ["GBP"] }, "p pence"],
  ...Object.entries(MEASURES).flatMap(([dimension, units]) =>
    units.map(([factor, spellings]) => [{ name: firstOf(spellings), dimension, factor }, spellings] as const),
  ),
]);

/** Letters that are a unit in this case only: "5 A" is a current, and "$5 a day" is not. */
export const UNIT_CASE: ReadonlyMap<string, string> = new Map(
  ["A", "C", "F", "V", "W", "m", "s", "h", "d", "g", "t", "p", "mA", "Pa"].map((unit) => [unit.toLowerCase(), unit]),
);

/** Spellings that are everyday words too, so that the number may as well have no unit. */
export const DOUBTFUL_UNITS: ReadonlySet<string> = new Set(
  "in point points pts punkte puntos ポイント times mal veces fois night nights nächte noches nuits 泊 cups cup 分 度 second quarters bar ore tag min".split(
    " ",
  ),
);
