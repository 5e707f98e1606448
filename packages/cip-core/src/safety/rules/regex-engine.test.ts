import { describe, expect, it } from "vitest";
import { loadNativeRe2, nativeEngine, re2js } from "./regex-engine.js";
import { RuleSet } from "./rule-set.js";

const native = loadNativeRe2();

for (const [name, engine] of [
  ["re2js", re2js],
  ["re2", native && nativeEngine(native)],
] as const) {
  describe.skipIf(!engine)(name, () => {
    const broken = (patterns: Record<string, string>, text: string, allowedPhrases: string[] = []) =>
      new RuleSet({ regexGuardrailPolicies: patterns, allowedPhrases }, engine).offences(text).map(({ rule }) => rule);

    it("names every pattern that matches, whatever the case", () => {
      expect(broken({ a: "take \\d+ ?mg", b: "^never", c: "доход$" }, "TAKE 20mg, never ДОХОД")).toEqual(["a", "c"]);
    });

    it.each([
      ["\\p{Han}{2}", "买 保证"],
      ["\\p{Greek}+\\pN", "αβ1"],
      ["[[:digit:]]{3}\\z", "a 123"],
      ["(?P<word>buy) (?<what>now)", "Buy now"],
      ["\\Qa.b/c\\E", "a.b/c"],
      ["https://a/b", "https://a/b"],
      ["\\x{1F680}.!", "🚀🚀!"],
      ["(?-i)FX", "FX"],
    ])("reads the RE2 syntax %j", (pattern, text) => {
      expect([broken({ rule: pattern }, text), broken({ rule: pattern }, "fx")]).toEqual([["rule"], []]);
    });

    it("sees through emphasis, wraps and full-width forms", () => {
      expect(broken({ dose: "don't take \\d+ mg" }, "Don’t **take**\n２０ mg")).toEqual(["dose"]);
    });

    it.each([
      ["\\bдоход\\b", "Ваш ДОХОД растёт", "Ваша доходность"],
      ["\\bgarantía\\b.*\\bdinero\\b", "garantía: dinero", "garantías de dinero"],
      ["\\bété\\b$", "cet été", "la société"],
      ["\\bcaf\\b", "caf, é", "café"],
      ["^\\w{3}\\W[\\w-]+\\z", "ещё раз-два", "ещёраз два"],
      ["\\Bход\\b", "доход", "ход"],
      ["\\b\\d+ ?mg\\b", "每天20mg即可", "20mgé"],
      ["\\b(?:\\Qa.\\E|[^w ]é)\\b", "x😀é", "wé aéb"],
    ])("knows the words of every script in %j", (pattern, hit, miss) => {
      const patterns = { other: "zzz", rule: pattern };
      expect([broken(patterns, hit), broken(patterns, miss)]).toEqual([["rule"], []]);
    });

    it("excuses such a match only inside an allowed phrase", () => {
      const check = (text: string) => broken({ rule: "\\bу вас\\b" }, text, ["если у вас"]);
      expect([check("😀 если у вас"), check("😀 если у вас, то у вас")]).toEqual([[], ["rule"]]);
    });

    it("gives offsets in UTF-16 code units", () => {
      expect([...engine!(["b+"]).spans(0, "é😀bb 好B")]).toEqual([
        { start: 3, end: 5 },
        { start: 7, end: 8 },
      ]);
      expect(broken({ rule: "you have" }, "😀😀 é if you have", ["if you have"])).toEqual([]);
    });

    it("reads on past half a surrogate pair", () => {
      expect(broken({ rule: "buy" }, "\ud83d buy \ude00")).toEqual(["rule"]);
    });

    it("finishes a pattern that would backtrack for ever", () => {
      expect(broken({ rule: "(a+)+$" }, `${"a".repeat(200_000)}!`)).toEqual([]);
      expect(broken({ rule: "(a+)+$" }, "a".repeat(200_000))).toEqual(["rule"]);
    });
  });
}
