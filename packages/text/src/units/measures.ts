const DAY = 86_400;

/**
 * The units of each dimension, by their size in that dimension's base unit. A key is the unit's name and then its other
 * symbols; the words for it are in `locales/`. Where two units share a spelling, the earlier is the likelier.
 */
export const MEASURES = {
  ratio: { "%": 0.01, points: 0.01, pp: 0.01, "‰": 0.001, "bps bp": 1e-4 },
  multiple: { "× x": 1 },
  temperature: { "°C ºC ℃ C": 1, "°F ºF ℉ F": 5 / 9 },
  angle: { "° º": 1 },
  money: { "cents ¢ ct": 0.01, "pence p": 0.01 },
  count: { pcs: 1 },
  concentration: { ppm: 1, ppb: 0.001 },
  length: {
    nm: 1e-9,
    "µm μm": 1e-6,
    mm: 0.001,
    cm: 0.01,
    m: 1,
    km: 1000,
    in: 0.0254,
    ft: 0.3048,
    yd: 0.9144,
    mi: 1609.344,
  },
  duration: {
    ...{
      ns: 1e-9,
      "µs μs": 1e-6,
      ms: 0.001,
      s: 1,
      "min m": 60,
      h: 3600,
      "days d": DAY,
      business_days: DAY,
      weeks: 7 * DAY,
    },
    ...{ months: 30.4375 * DAY, quarters: 91.3125 * DAY, years: 365.25 * DAY, decades: 3652.5 * DAY },
  },
  area: { "m² m2 ㎡": 1, "cm² cm2": 1e-4, "km² km2": 1e6, "sqft ft² ft2": 0.09290304, acres: 4046.8564, ha: 1e4 },
  volume: {
    ...{ fL: 1e-15, "µl μl ul mcl": 1e-6, "ml mL cc": 0.001, cl: 0.01, "dl dL": 0.1, "l L": 1, "m³ m3": 1000 },
    ...{ gal: 3.785412, fl_oz: 0.0295735, cups: 0.236588, tbsp: 0.0147868, tsp: 0.00492892 },
  },
  mass: { pg: 1e-12, ng: 1e-9, "µg μg ug mcg": 1e-6, mg: 0.001, g: 1, kg: 1000, t: 1e6, oz: 28.349523, lb: 453.59237 },
  amount: { pmol: 1e-12, nmol: 1e-9, "µmol μmol umol": 1e-6, mmol: 0.001, mol: 1 },
  activity: { "µIU μIU uIU": 1e-6, mIU: 0.001, IU: 1 },
  "length/duration": { mph: 0.44704, "kph kmh": 1 / 3.6, "knots kt kts kn": 0.514444 },
  "length/volume": { mpg: 425.1437 },
  energy: { Wh: 1, kWh: 1000, MWh: 1e6, GWh: 1e9, kJ: 1 / 3.6, kcal: 1.162222 },
  power: { W: 1, "kW kWp": 1000, MW: 1e6, GW: 1e9, hp: 745.7 },
  current: { mA: 0.001, A: 1 },
  voltage: { mV: 0.001, V: 1, kV: 1000 },
  charge: { mAh: 0.001, Ah: 1 },
  pressure: { Pa: 1, "hPa mbar": 100, kPa: 1000, MPa: 1e6, bar: 1e5, psi: 6894.757, "mmHg mm_Hg": 133.3224 },
  frequency: { Hz: 1, kHz: 1000, MHz: 1e6, GHz: 1e9, "rpm bpm": 1 / 60 },
  data: {
    ...{ bytes: 1, "kB KB": 1e3, MB: 1e6, GB: 1e9, TB: 1e12 },
    ...{ "KiB KB": 2 ** 10, "MiB MB": 2 ** 20, "GiB GB": 2 ** 30, "TiB TB": 2 ** 40 },
  },
  "data/duration": { kbps: 125, Mbps: 125e3, Gbps: 125e6 },
  loudness: { "dB dBA": 1 },
} as const;

type FirstWord<Symbols> = Symbols extends `${infer Name} ${string}` ? Name : Symbols;
type Dimension = keyof typeof MEASURES;

/** The name of a unit, by which a language gives its words for it. */
export type MeasureName = FirstWord<{ [D in Dimension]: keyof (typeof MEASURES)[D] }[Dimension]>;
