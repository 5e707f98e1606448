import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const french: Language = {
  tag: "fr",
  stopWords: "le les du et au est",
  commonWords: "de la des en un une vous votre vos avez pour dans sur sont",
  links: { and: "et", or: "ou", between: "entre", through: "à au", article: "un" },
  numbers: {
    cardinals: {
      ...counting(2, "deux trois quatre cinq"),
      8: "huit",
      10: "dix",
      ...counting(12, "douze treize quatorze quinze"),
      ...counting(17, "dix-sept dix-huit dix-neuf"),
      ...counting(
        20,
        "vingt trente quarante cinquante soixante soixante-dix quatre-vingt|quatre-vingts quatre-vingt-dix",
        10,
      ),
      ...counting(
        200,
        `deux_cent|deux_cents trois_cent|trois_cents quatre_cent|quatre_cents cinq_cent|cinq_cents`,
        100,
      ),
      // "Six cents" is English too, and "sept" a month.
      ...counting(800, "huit_cent|huit_cents neuf_cent|neuf_cents", 100),
    },
    ordinalEndings: "er e ème",
    doubtfulCardinals: { 11: "onze" },
    scales: { 1e3: "mille", 1e9: "milliard milliards" },
    fractions: { 3: "tiers", 4: "quarts" },
    ratios: { 0.5: "la_moitié" },
  },
  beforeFigure: {
    about: "environ près_de",
    over: "plus_de",
    under: "moins_de",
    justOver: "un_peu_plus_de",
    justUnder: "presque un_peu_moins_de",
    atMost: "au_plus pas_plus_de",
    atLeast: "au_moins",
    maximum: "maximum_de",
    minimum: "minimum_de",
  },
  calendar: {
    months: "janv,févr,,,,,juil,,,,,déc".split(","),
    weekdays: "en_semaine",
    weekend: "week-end",
    everyDay: "tous_les_jours",
    times: { 0: "minuit" },
    per: { day: "par_jour", week: "par_semaine", month: "par_mois mensuel mensuelle", year: "par_an annuel annuelle" },
  },
  units: {
    "%": "pour_cent",
    pp: "points_de_pourcentage",
    "×": "fois",
    "°": "degrés",
    cents: "centimes",
    m: "mètres",
    km: "kilomètres",
    s: "secondes",
    h: "heure heures",
    days: "jour jours nuits",
    weeks: "semaine semaines",
    months: "mois",
    years: "ans",
    "m²": "mètres_carrés",
    g: "grammes",
  },
  doubtfulUnits: "fois nuits",
  sentences: {
    leading: "mme mlle",
    trailing: "env",
    beforeNumber: "janv févr juil déc",
    beforeLetter: "fonds vitamine",
    openers: "je nous vous il elle ce cela mais",
  },
  refusals: {
    wordings: [
      String.raw`(?:non|pas) (?:étayé|pris en charge|confirmé|indiqué|couvert|mentionné)\S{0,2} (?:par|dans) (?:ce|le) document`,
    ],
    hints: "pas_ non_",
    turns: "mais",
  },
  ruleWords,
  examples: {
    "Vous avez dépensé huit cent quarante-deux euros": "842 EUR",
    "Vous avez payé environ 1 205,10 € par mois depuis le 1er août 2026": "about 1205.1 EUR per 30 days; 2026-08-01",
  },
};
