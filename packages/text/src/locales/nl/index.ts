import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const dutch: Language = {
  tag: "nl",
  commonWords: "de het een en van in is op je u uw aan voor met dat zijn hebt heeft niet",
  links: { through: "tot" },
  numbers: {
    cardinals: {
      ...counting(3, "drie vier vijf zes zeven acht negen"),
      ...counting(12, "twaalf dertien veertien"),
      ...counting(20, "twintig dertig veertig vijftig zestig zeventig tachtig negentig honderd", 10),
      1000: "duizend",
    },
    compoundParts: { 0: "en ën", 1: "een", 2: "twee", 10: "tien", 11: "elf" },
    doubtfulCardinals: { 2: "twee", 10: "tien" },
    scales: { 1e6: "miljoen" },
  },
  beforeFigure: {
    about: "ongeveer",
    justOver: "ruim",
    justUnder: "bijna",
    atMost: "hoogstens",
    atLeast: "minstens",
    maximum: "maximaal",
  },
  calendar: { months: ["", "", "mrt"], per: { month: "per_maand", year: "per_jaar" } },
  units: { h: "uur", days: "dagen", months: "maanden" },
  sentences: { leading: "dhr mevr bijv", trailing: "enz" },
  ruleWords,
  examples: {
    "Het is zevenhonderdtweeënveertig euro": "742 EUR",
    "Op 2 mei 2026 is het ruim € 80,50 per maand": "2026-05-02; justOver 80.5 EUR per 30 days",
  },
};
