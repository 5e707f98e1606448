import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const portuguese: Language = {
  tag: "pt",
  commonWords: "o os as a de do da dos das em no na um uma com para por que é foi você seu sua não e",
  links: { through: "até", article: "um" },
  numbers: {
    cardinals: {
      ...counting(2, "duas três quatro cinco seis sete oito"),
      ...counting(13, "treze catorze quinze dezesseis dezessete dezoito dezenove"),
      ...counting(20, "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", 10),
      ...counting(200, "duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos", 100),
    },
    joiners: "e",
    doubtfulCardinals: { 2: "dois", 9: "nove", 12: "doze", 100: "cem cento" },
    scales: { 1e6: "milhão milhões" },
  },
  beforeFigure: {
    about: "cerca_de",
    over: "mais_de",
    justOver: "pouco_mais_de",
    justUnder: "quase",
    atMost: "no_máximo",
    atLeast: "pelo_menos",
  },
  calendar: { of: "de", per: { month: "por_mês mensal", year: "por_ano" } },
  units: { "%": "por_cento", BRL: "reais", days: "dias", years: "anos" },
  sentences: { beforeLetter: "plano" },
  refusals: { wordings: [String.raw`não (?:é )?(?:suportad|sustentad)\S{1,2} por este documento`], hints: "documento" },
  ruleWords,
  examples: {
    "Você gastou setecentos e vinte e dois euros": "722 EUR",
    "Em 5 de março de 2026 você gastou mais de R$ 1.205,10": "2026-03-05; over 1205.1 BRL",
  },
};
