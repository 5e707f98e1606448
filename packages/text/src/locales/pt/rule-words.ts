import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    share: "do",
    than: "contra",
    except: "sem",
    rise: "aumentou aumentaram subiu subiram cresceu alta",
    fall: "caiu caíram queda diminuiu baixou",
    above: "acima a_mais",
    below: "abaixo a_menos",
    difference: "diferença",
    mean: "média",
    previous: "passado",
    target: "orçamento",
  },
  keys: {
    unit: "moeda",
    target: "orçamento",
  },
  periods: {
    "day 0": "hoje",
    "day -1": "ontem",
    "week 0": "esta_semana",
    "week -1": "semana_passada",
    "month 0": "este_mês",
    "month -1": "mês_passado",
    "year 0": "este_ano",
    "year -1": "ano_passado",
  },
  synonyms: {
    spend: "gastou",
  },
};
