import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const spanish: Language = {
  tag: "es",
  stopWords: "el la los las de del en un una y con por para es",
  commonWords: "que su sus tu tus fue al se más",
  links: { and: "y", between: "entre", through: "a al", article: "un el" },
  numbers: {
    cardinals: {
      ...counting(2, "dos tres cuatro cinco seis siete ocho nueve diez"),
      ...counting(12, "doce trece catorce"),
      ...counting(
        16,
        `dieciséis diecisiete dieciocho diecinueve veinte veintiuno|veintiún veintidós veintitrés
veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve`,
      ),
      ...counting(30, "treinta cuarenta cincuenta sesenta setenta ochenta noventa cien|ciento", 10),
      ...counting(
        200,
        "doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos",
        100,
      ),
    },
    joiners: "y",
    ordinalEndings: "º ª",
    scales: { 1e3: "mil", 1e6: "millón millones", 1e9: "mil_millones" },
    fractions: { 3: "tercio tercios", 4: "cuartos" },
    ratios: { 0.5: "la_mitad" },
  },
  beforeFigure: {
    about: `unos unas aproximadamente alrededor_de alrededor_del cerca cerca_de cerca_del en_torno_a
      en_torno_al`,
    over: "más_de más_del",
    under: "menos_de menos_del",
    justOver: "algo_más_de poco_más_de",
    justUnder: "casi",
    atMost: "como_máximo no_más_de",
    atLeast: "al_menos como_mínimo",
    maximum: "máximo_de",
    minimum: "mínimo_de",
  },
  calendar: {
    days: "domingos,,,,,,sábados".split(","),
    weekdays: "entre_semana",
    weekend: "fin_de_semana fines_de_semana",
    everyDay: "todos_los_días",
    of: "de del",
    times: { 0: "medianoche", 720: "mediodía" },
    per: {
      hour: "por_hora",
      day: "al_día por_día",
      week: "por_semana",
      month: "al_mes por_mes mensual mensuales",
      year: "al_año anual anuales",
    },
  },
  units: {
    "%": "por_ciento",
    pp: "puntos_porcentuales",
    points: "puntos",
    "×": "veces",
    "°": "grados",
    $: "dólares",
    cents: "céntimos centavos",
    m: "metros",
    km: "kilómetros",
    s: "segundos",
    min: "minutos",
    h: "hora horas",
    days: "día días noches",
    weeks: "semana semanas",
    months: "mes meses",
    years: "año años",
    "m²": "metros_cuadrados",
    ha: "hectáreas",
    l: "litros",
    g: "gramos",
    t: "toneladas",
    kcal: "calorías",
  },
  doubtfulUnits: "puntos veces noches",
  sentences: {
    leading: "sra srta dra p.ej ej aprox ud uds ee",
    trailing: "uu",
    beforeNumber: "núm pág ene abr dic",
    beforeLetter: "vitamina opción fondo",
    openers: "yo usted esto eso pero",
  },
  refusals: {
    wordings: [
      String.raw`no (?:está |se |es )?(?:respalda|sustenta|admiti|consta|indica|figura)\S{0,4} (?:por|en) (?:este|el) documento`,
    ],
    hints: "documento",
    turns: "pero",
  },
  ruleWords,
  examples: {
    "Gastaste setecientos setenta y siete euros": "777 EUR",
    "El 14 de marzo de 2026 fue alrededor del 12,5 por ciento": "2026-03-14; about 12.5 %",
    "Casi dos millones en tres meses": "justUnder 2000000; 3 months",
  },
};
