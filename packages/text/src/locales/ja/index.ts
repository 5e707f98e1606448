import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const japanese: Language = {
  tag: "ja",
  commonWords: "の は を に が で す ま し た と",
  links: { through: "から" },
  numbers: { scales: { 1e8: "億", 1e12: "兆" }, fractions: { 10: "割" } },
  beforeFigure: { about: "約 およそ" },
  afterFigure: { about: "前後 程度 ほど", over: "超", under: "未満", justUnder: "弱 近く", justOver: "強" },
  calendar: {
    days: "日曜 月曜 火曜 水曜 木曜 金曜 土曜".split(" "),
    weekdays: "平日",
    weekend: "週末",
    quarters: counting(1, "第1四半期 第2四半期 第3四半期 第4四半期"),
    per: { month: "月額" },
  },
  units: {
    "%": "パーセント",
    points: "ポイント",
    USD: "ドル",
    EUR: "ユーロ",
    min: "分間",
    h: "時間",
    days: "日間 泊",
    weeks: "週間",
    months: "か月 ヶ月 カ月",
    years: "年間 歳",
    t: "トン",
  },
  doubtfulUnits: "ポイント 泊",
  refusals: {
    wordings: ["(?:文書|資料|ドキュメント)(?:では|には|からは|に)(?:裏付け|記載|確認|サポート)"],
    hints: "文書 資料 ドキュメント",
  },
  ruleWords,
  examples: { "売上は約1億2,000万円でした": "about 120000000 JPY" },
};
