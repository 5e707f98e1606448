import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const italian: Language = {
  tag: "it",
  commonWords: "il lo gli di che è per con una un la le in del della nel sono hai ha tuo più e",
  numbers: {
    cardinals: {
      7: "sette",
      ...counting(10, "dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove"),
      ...counting(40, "quaranta cinquanta sessanta settanta ottanta novanta", 10),
    },
    compoundParts: {
      ...counting(1, "uno due tre|tré quattro cinque sei"),
      ...counting(8, "otto nove"),
      ...counting(20, "venti|vent trenta|trent quarant cinquant sessant settant ottant novant cento", 10),
      1000: "mille mila",
    },
    doubtfulCardinals: {
      ...counting(3, "tre quattro cinque sei"),
      8: "otto",
      20: "venti",
      30: "trenta",
      1000: "mille",
    },
    scales: { 1e3: "mila", 1e6: "milione milioni" },
  },
  beforeFigure: {
    about: "circa_il circa_l' intorno_a",
    over: "più_di oltre",
    under: "meno_di",
    justOver: "poco_più_di",
    justUnder: "quasi",
    atMost: "al_massimo",
    atLeast: "almeno",
  },
  calendar: { per: { month: "al_mese mensile", year: "all'anno annuo annuale" } },
  units: { "%": "per_cento", min: "minuti", h: "ore", days: "giorni", months: "mesi", years: "anni" },
  doubtfulUnits: "ore",
  sentences: { leading: "dott dott.ssa avv", trailing: "ecc" },
  refusals: { wordings: [String.raw`non (?:è )?supportat\S{1,2} da questo documento`], hints: "documento" },
  ruleWords,
  examples: {
    "Hai speso settecentoventuno euro": "721 EUR",
    "Il 3 giugno 2026 hai speso oltre 2 milioni": "2026-06-03; over 2000000",
  },
};
