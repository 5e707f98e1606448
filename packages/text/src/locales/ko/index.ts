import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const korean: Language = {
  tag: "ko",
  commonWords: "이 은 는 을 를 의 에 니 다 요",
  numbers: { scales: { 1e3: "천", 1e4: "만", 1e6: "백만", 1e8: "억" } },
  beforeFigure: { about: "약 대략" },
  afterFigure: { about: "정도 가량", over: "넘", atLeast: "이상", atMost: "이하 이내" },
  calendar: {},
  units: { min: "분", h: "시간", days: "일", months: "개월" },
  ruleWords,
  examples: { "2026년 3월 14일에 약 5만 원을 썼습니다": "2026-03-14; about 50000 KRW" },
};
