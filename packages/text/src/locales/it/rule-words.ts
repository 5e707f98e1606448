import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    share: "quota",
    clause: "e",
    than: "rispetto contro",
    except: "senza incluso",
    rise: "aumentato aumentata aumentati aumentate cresciuto cresciuta salito salita crescita",
    fall: "diminuito diminuita diminuiti diminuite sceso scesa calato calata calo",
    above: "sopra più",
    below: "sotto meno",
    sum: "totale insieme",
    difference: "differenza",
    previous: "precedente scorso",
    target: "preventivo preventivato previsti",
  },
  keys: {
    generic: "importo",
    money: "importo",
    notUnit: "ore",
    previous: "precedente",
    target: "preventivo",
  },
  periods: {
    "day 0": "oggi",
    "day -1": "ieri",
    "week 0": "questa_settimana",
    "week -1": "settimana_scorsa",
    "month 0": "questo_mese",
    "month -1": "mese_scorso",
    "year 0": "quest'anno",
    "year -1": "anno_scorso",
  },
  synonyms: {
    spend: "speso spese",
  },
};
