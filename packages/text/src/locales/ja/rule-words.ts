import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    share: "割合 占め",
    than: "より",
    speech: "述べ",
    respectively: "それぞれ",
    rise: "増加 上昇 増 増え 上が",
    fall: "減少 低下 減 下が 下落",
    above: "上回",
    below: "下回",
    sum: "合計 合わせ",
    difference: "残",
    product: "あたり",
    previous: "前年 前月 前期 昨年 先月 前回",
    target: "目標 予算",
  },
  keys: {
    generic: "金額",
    change: "前年比 前月比",
    previous: "昨年 前年 前月 前回 先月",
    target: "目標 予算",
  },
  periods: {
    "day 0": "今日",
    "day -1": "昨日",
    "week 0": "今週",
    "week -1": "先週",
    "month 0": "今月",
    "month -1": "先月",
    "year 0": "本年",
    "year -1": "昨年",
  },
};
