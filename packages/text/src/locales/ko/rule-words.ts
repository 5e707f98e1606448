import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    than: "보다 대비",
    rise: "증가 상승 늘 올랐",
    fall: "감소 하락 줄었",
    above: "초과",
    below: "미달",
    sum: "합계 총",
    difference: "차이",
    mean: "평균",
    previous: "전월 전년 지난",
    target: "목표 예산",
  },
  keys: {
    generic: "금액",
    previous: "전월 전년 지난",
    target: "목표 예산",
  },
  periods: {
    "day 0": "오늘",
    "day -1": "어제",
    "week 0": "이번_주",
    "week -1": "지난주",
    "month 0": "이번_달",
    "month -1": "지난달",
    "year 0": "올해",
    "year -1": "작년",
  },
};
