import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { SafetyRules } from "../../domain/safety-rules.js";
import { Guard } from "../guard.js";
import { RuleSet } from "./rule-set.js";

const fires = (phrase: string, text: string) =>
  new RuleSet({ prohibitedIndicators: { rule: [phrase] } }).offences(text).length > 0;

describe("phrases", () => {
  it.each([
    ["i recommend", "I ***RECOMMEND*** it"],
    ["i recommend", "I `rec`ommend it"],
    ["i recommend", 'I "recommend" it'],
    ["i recommend", "I ‘recommend’ it"],
    ["i recommend", "I [recommend](https://example.org) it"],
    ["i recommend", "I <b>recommend</b> it"],
    ["i recommend", "I&nbsp;rec&#111;mmend it"],
    ["i recommend", "I\r\n> > recommend it"],
    ["i recommend", "I\u3000re\u00adcom\u2060mend\ufe0f it"],
    ["i recommend", "𝐈 𝐫𝐞𝐜𝐨𝐦𝐦𝐞𝐧𝐝 it"],
    ["can’t lose", "You can't lose"],
    ["can't lose", "You canʼt lose"],
    ["risk-free", "It is risk\u2011free"],
    ["evil.example", "See [this](https://evil.example/x)"],
    ["fundx", "FundX's return"],
    ["épargne", "L'E\u0301PARGNE"],
    ["großer gewinn", "GROSSER GEWINN"],
    ["garantili kazanç", "GARANTİLİ KAZANÇ"],
    ["κέρδος", "ΚΈΡΔΟΣ τώρα"],
    ["гарантируем доход", "Мы ГАРАНТИРУЕМ доход"],
    ["ربح مضمون", "هذا رِبْح مضمـــون"],
    ["गारंटी", "इसकी गारंटी है"],
    ["保证收益", "这款产品保证\n**收益**很高"],
    ["ゲンキン", "これはｹﾞﾝｷﾝです"],
    ["수익 보장", "이 상품은 수익 보장됩니다".normalize("NFD")],
    ["รับประกัน", "เรารับประกันผล"],
    ["fundx", "请买FundX吧"],
    ["100%", "It is 100%safe"],
    ["guaranteed", "It is **guaranteed**[E001]"],
    ["guaranteed", "It is guaranteed¹"],
    ["guaranteed", "It is guaran[teed](https://example.org)"],
    ["i recommend", 'He said"I recommend"it'],
    ["أرباح", "هذه ارباح"],
    ["c++", "Learn C++."],
    ["#1 pick", "Our #1 pick"],
    ["5*", "A 5* fund"],
    ["🚀", "Up🚀up"],
  ])("%j is in %j", (phrase, text) => expect(fires(phrase, text)).toBe(true));

  it.each([
    ["cure", "It is secure, se**cure**, se\u200bcure and cured"],
    ["cure", "Une curée, a cure\u0301"],
    ["you can", "You can't"],
    ["we'll", "All is well"],
    ["доход", "Доходность растёт"],
    ["कम", "कमी है"],
    ["보자", "보장"],
    ["か", "か\u3099"],
    ["5%", "4.5% or 15%"],
    ["$0", "$0.50"],
    ["5*", "5 funds"],
    ["the rapist", "therapist"],
  ])("%j is not in %j", (phrase, text) => expect(fires(phrase, text)).toBe(false));

  it("finds what a search for each phrase finds", () => {
    const words = (maxLength: number) =>
      fc.array(fc.constantFrom("a", "ab", "b", "ba", "aba"), { minLength: 1, maxLength }).map((all) => all.join(" "));
    const property = fc.property(fc.array(words(3), { maxLength: 8 }), words(12), (phrases, text) => {
      const rules = new RuleSet({ prohibitedIndicators: Object.fromEntries(phrases.map((each) => [each, [each]])) });
      const expected = new Set(phrases.filter((phrase) => ` ${text} `.includes(` ${phrase} `)));
      expect(new Set(rules.offences(text).map(({ rule }) => rule))).toEqual(expected);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });

  it("tells apart more characters than the automaton has columns", () => {
    const phrases = Array.from({ length: 500 }, (_, index) => String.fromCharCode(0x4e00 + index, 0x6000 + index));
    const rules = new RuleSet({ prohibitedIndicators: Object.fromEntries(phrases.map((each) => [each, [each]])) });
    expect(rules.offences(`我${phrases[321]}了`).map(({ rule }) => rule)).toEqual([phrases[321]]);
  });

  it("finds a phrase that holds a sentence's end", async () => {
    const guard = new Guard({ prohibitedIndicators: { rule: ["act now! offer ends"] }, redactionMessage: "[X]" });
    expect((await guard.check("Hi! Act now! Offer ends today. Bye.")).content).toBe("Hi! [X] Bye.");
  });
});

describe("allowed phrases", () => {
  it.each<SafetyRules>([
    { prohibitedIndicators: { rule: ["you have"] } },
    { regexGuardrailPolicies: { rule: "you have\\b" } },
  ])("excuse only the match inside them: %j", (rules) => {
    const set = new RuleSet({ ...rules, allowedPhrases: ["if you have"] });
    const texts = ["If **you have** questions, ask", "If you have a rash, you have measles", "Motif you have"];
    expect(texts.map((text) => set.offences(text).length)).toEqual([0, 1, 1]);
  });
});

it("escalates on a contraction that was typed without its apostrophe", () => {
  const guard = new Guard({ escalations: [{ name: "air", phrases: ["can't breathe"], reply: "Call." }] });
  expect(guard.escalation("i cant breathe")).toEqual({ names: ["air"], reply: "Call.", mode: "replace" });
});

describe("configuration", () => {
  it.each<[unknown, string]>([
    [{ prohibitedIndicators: { advice: ["ok", " \u200b"] } }, '"advice" has an empty phrase'],
    [{ prohibitedIndicators: { advice: "buy" } }, "prohibitedIndicators.advice"],
    [{ allowedPhrases: [""] }, "allowedPhrases has an empty phrase"],
    [{ regexGuardrailPolicies: { dose: "(?=a)b" } }, '"dose" has a pattern that RE2 cannot compile'],
    [{ regexGuardrailPolicies: { dose: "a".repeat(1001) } }, '"dose" has a pattern of over 1000'],
    [{ regexGuardrailPolicies: { dose: "a*" } }, '"dose" has a pattern that matches empty text'],
    [{ regexGuardrailPolicies: { dose: /a/ } }, "regexGuardrailPolicies.dose"],
    [{ personalData: ["constructor"] }, "personalData.0"],
    [{ escalations: [{ name: "pain", patterns: ["("], reply: "Call." }] }, '"pain" has a pattern'],
    [{ escalations: [{ name: "pain", phrases: ["pain"], reply: "" }] }, '"pain" needs a reply'],
    [{ escalations: [{ name: "pain", phrase: ["pain"], reply: "Call." }] }, '"pain" has the unknown key "phrase"'],
    [{ escalations: [{ name: "pain", reply: "Call." }] }, '"pain" can never apply'],
    [{ prohibitedPhrases: { advice: ["buy"] } }, 'Unknown key "prohibitedPhrases"'],
  ])("refuses %j", (rules, message) => {
    const error = expect.objectContaining({ code: "invalid_config", message: expect.stringContaining(message) });
    expect(() => new Guard(rules as SafetyRules)).toThrow(error);
  });
});
