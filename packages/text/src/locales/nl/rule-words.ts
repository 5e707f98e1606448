import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    than: "dan",
    except: "zonder inclusief",
    rise: "gestegen steeg stijging",
    fall: "gedaald daalde daling",
    above: "hoger meer",
    below: "lager minder",
    sum: "totaal samen",
    difference: "verschil",
    mean: "gemiddeld",
    previous: "vorig vorige",
    target: "begroting",
  },
  keys: {
    generic: "bedrag",
    money: "bedrag",
    previous: "vorig vorige",
    target: "begroting",
  },
  periods: {
    "day 0": "vandaag",
    "day -1": "gisteren",
    "week 0": "deze_week",
    "week -1": "vorige_week",
    "month 0": "deze_maand",
    "month -1": "vorige_maand",
    "year 0": "dit_jaar",
    "year -1": "vorig_jaar",
  },
  synonyms: {
    spend: "uitgegeven uitgaven",
  },
};
