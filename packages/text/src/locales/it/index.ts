import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const italian: Language = {
  tag: "it",
  commonWords: "il lo gli di che è per con una un la le in del della nel sono hai ha tuo più e",
  numbers: { scales: { 1e3: "mila", 1e6: "milione milioni" } },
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
  examples: { "Il 3 giugno 2026 hai speso oltre 2 milioni": "2026-06-03; over 2000000" },
};
