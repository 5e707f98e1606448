import { describe, expect, it } from "vitest";
import { registryOf, scaffoldOf } from "../../../../test/support/scaffolds.js";
import { RunPolicy } from "../policy/run-policy.js";
import { ScaffoldEngine } from "./scaffold-engine.js";
import type { SelectionParams, SelectionRequest } from "./selection.js";

const about = (keywords: string[], signals: string[] = [], tools: string[] = []) => ({
  applicability: { keywords, intent_signals: signals, tools },
});
const HOUSEHOLD = {
  spending: about(["spending", "groceries"], ["where is my money going", "what did I spend last month"], ["analyse"]),
  debt: {
    ...about(["mortgage", "credit card", "loan"], ["how do I pay off my debt"], ["analyse", "plan_payoff"]),
    domain: "lending",
    description: "Interest and repayment",
  },
  savings: about(["savings", "budget"], ["how much should I put aside for emergencies"]),
  general: {},
};
const CONFIG = { name: "any", systemPrompt: "Help.", defaultScaffoldId: "general" };
const engineOf = (scaffolds: Record<string, object>) =>
  new ScaffoldEngine(registryOf({ ...scaffolds, general: {} }), { config: CONFIG });
const engine = engineOf(HOUSEHOLD);

function outcome(request: SelectionRequest, on = engine) {
  const { scaffold, selectionMode } = on.selectExplained(request);
  expect(on.select(request)).toBe(scaffold);
  return `${scaffold.id} ${selectionMode}`;
}

describe("the cascade", () => {
  it.each<[SelectionRequest, string]>([
    [{ scaffoldId: "savings", toolName: "plan_payoff", userInput: "groceries" }, "savings caller_id"],
    [{ toolName: "plan_payoff", userInput: "groceries" }, "debt tool_match"],
    [{ toolName: "analyse", userInput: "my mortgage" }, "debt tool_match"],
    [{ toolName: "analyse", userInput: "savings" }, "spending tool_match"],
    [{ toolName: "analyse", params: { selectionBias: { debt: 1.1 } } }, "debt tool_match"],
    [{ toolName: "unheard_of", userInput: "my savings" }, "savings scored"],
    [{ userInput: "who painted the Mona Lisa?" }, "general default"],
    [{ userInput: "what is the capital of Peru" }, "general default"],
    [{ userInput: " ?! " }, "general default"],
    [{}, "general default"],
  ])("takes %j to %s", (request, expected) => expect(outcome(request)).toBe(expected));

  it("lists the known ids for an unknown one", () => {
    expect(() => engine.select({ scaffoldId: "savngs" })).toThrow(
      expect.objectContaining({
        code: "unknown_scaffold",
        message: expect.stringContaining('Did you mean "savings"? Known: spending, debt, savings, general.'),
      }),
    );
  });

  it.each([HOUSEHOLD, {}])("fails without a default (%#)", (scaffolds) => {
    const bare = new ScaffoldEngine(registryOf(scaffolds), { config: { name: "any", systemPrompt: "Help." } });
    expect(() => bare.select({ userInput: "Mona Lisa" })).toThrow(expect.objectContaining({ code: "no_scaffold" }));
  });

  it("takes a question of 100,000 characters, and no more", () => {
    expect(outcome({ userInput: "mortgage".padEnd(100_000) })).toBe("debt scored");
    expect(() => engine.select({ userInput: "a".repeat(100_001) })).toThrow(
      expect.objectContaining({ code: "input_too_long" }),
    );
  });

  it("finds a scaffold that was registered after a selection, from every engine", () => {
    const registry = registryOf(HOUSEHOLD);
    const engines = [1, 2].map(() => new ScaffoldEngine(registry, { config: CONFIG }));
    const outcomes = () => engines.map((each) => outcome({ userInput: "my pension" }, each));
    expect(outcomes()).toEqual(["general default", "general default"]);
    registry.register(scaffoldOf("retirement", about(["pension"])));
    expect(outcomes()).toEqual(["retirement scored", "retirement scored"]);
  });
});

describe("words", () => {
  it.each([
    ["my LOANS", "debt"],
    ["I spent a lot", "spending"],
    ["ｍｏｒｔｇａｇｅ", "debt"],
    ["my búdget", "savings"],
    ["my morgage", "debt"],
    ["my mortgagge", "debt"],
    ["my mortagge", "debt"],
    ["my grocaries", "spending"],
    ["my budjet", "savings"],
    ["wheres my money goin", "spending"],
    ["interest and repayments", "debt"],
    ["send a parcel", "general"],
    ["a birthday card", "general"],
    ["constructor __proto__ toString", "general"],
  ])("take %j to %s", (userInput, id) => expect(engine.select({ userInput }).id).toBe(id));

  it.each([
    ["Chinese", "预算", "贷款", "我想提前还贷款可以吗", "今天天气怎么样"],
    ["Japanese", "予算", "ローン", "住宅ローンを早く返したいです", "明日の天気はどうですか"],
    ["Korean", "예산", "대출", "대출을 빨리 갚고 싶어요", "오늘 날씨 어때요"],
    ["Thai", "งบประมาณ", "เงินกู้", "ฉันอยากจ่ายเงินกู้ให้หมด", "วันนี้อากาศดีไหม"],
    ["Russian", "бюджет", "кредит", "что делать с кредитами", "какая сегодня погода"],
    ["Hindi", "बजट", "कर्ज", "मेरा कर्ज कितना है", "आज मौसम कैसा है"],
  ])("are found in %s", (_name, budget, loan, question, offTopic) => {
    const local = engineOf({ budget: about([budget]), loan: about([loan]) });
    expect([question, offTopic].map((userInput) => local.select({ userInput }).id)).toEqual(["loan", "general"]);
  });
});

describe("a question that names no topic of its own", () => {
  const shop = engineOf({
    returns: about(["return", "refund"], ["can I return this", "what is it about returns"]),
    faults: about(["broken"], ["it won't turn on"]),
    cancel: about([], ["I don't want to renew"]),
    chat: about([], ["who are you"]),
  });
  it.each([
    ["I do not want to return it, it just won't turn on", "faults"],
    ["I don’t want a refund I want to know why it is broken", "faults"],
    ["I'm not asking about a refund", "general"],
    ["Not a return, a question", "general"],
    ["I did not get my refund", "returns"],
    ["I don't want it so can I return it", "returns"],
    ["I don't want a replacement, I want a refund", "returns"],
    ["I really do not want to renew", "cancel"],
    ["can I do this?", "general"],
    ["what is it about", "general"],
    ["who are you?", "chat"],
  ])("takes %j to %s", (userInput, id) => expect(shop.select({ userInput }).id).toBe(id));
});

describe("context", () => {
  const context = { previousScaffoldId: "spending" };
  it.each([
    ["focus on the top 3", "spending scored"],
    ["and in April?", "spending scored"],
    ["how much of that was Whole Foods?", "spending scored"],
    ["and what about my mortgage?", "debt scored"],
    ["write a poem that rhymes", "general default"],
  ])("takes %j after a spending review to %s", (userInput, expected) => {
    expect(outcome({ userInput, params: { context } })).toBe(expected);
  });

  it("keeps no follow-up on a scaffold that is gone or has a bias of 0", () => {
    const userInput = "focus on the top 3";
    expect(outcome({ userInput, params: { context: { previousScaffoldId: "gone" } } })).toBe("general default");
    expect(outcome({ userInput, params: { context, selectionBias: { spending: 0 } } })).toBe("general default");
  });

  it("breaks a tie, and never selects alone", () => {
    const twins = engineOf({ first: about(["fees"]), second: { ...about(["fees"]), domain: "lending" } });
    const params = { context: { domain: "lending" }, layerWeights: { meta: 10 } };
    expect(outcome({ userInput: "fees", params }, twins)).toBe("second scored");
    expect(outcome({ userInput: "Mona Lisa", params }, twins)).toBe("general default");
  });
});

describe("scores", () => {
  const userInput = "how do I pay off my debt, the loan and its interest";
  const best = (params: SelectionParams, policy?: RunPolicy) =>
    engine.selectExplained({ userInput, params, policy }).scores[0]!;

  it("follow the documented formula, and name what matched", () => {
    const policy = new RunPolicy({ scaffoldSelectionBias: { debt: 2 } });
    const { score, layers, bias, matched } = best(
      { context: { domain: "lending" }, selectionBias: { debt: 1.5 } },
      policy,
    );
    const { micro, meso, macro, meta } = layers;
    const active = Object.values(layers).filter((layer) => layer > 0.25).length;
    expect([micro, meta, bias]).toEqual([expect.closeTo(1 - Math.exp(-0.7), 5), 0.6, 3]);
    expect(score).toBeCloseTo((0.2 * micro + 0.45 * meso + 0.25 * macro + 0.1 * meta) * (1 + 0.15 * (active - 1)) * 3);
    expect(matched).toEqual({
      keywords: ["loan"],
      signal: "how do I pay off my debt",
      description: ["debt", "interest"],
      context: ["domain"],
    });
  });

  it("answer to their parameters, for one request only", () => {
    const usual = best({});
    expect(best({ saturation: 2 }).layers.micro).toBeCloseTo(1 - Math.exp(-2));
    expect(best({ macroMinOverlap: 3 }).layers.macro).toBe(0);
    expect(best({ exactSignalBonus: 0 }).layers.meso).toBeLessThan(usual.layers.meso);
    expect(best({ layerWeights: { meso: 0, macro: 0, micro: 1 } }).score).toBe(usual.layers.micro);
    expect(best({ reinforcement: 0 }).score).toBe(best({ layerActivation: 1 }).score);
    expect(outcome({ userInput, params: { minConfidence: 5 } })).toBe("general default");
    expect(best({})).toEqual(usual);
  });

  it.each<[object, string]>([
    [{ minConfidense: 1 }, 'Did you mean "minConfidence"'],
    [{ saturation: -1 }, "saturation"],
    [{ layerWeights: { micro: Number.NaN } }, "layerWeights.micro"],
    [{ selectionBias: { debt: "2" } }, "selectionBias.debt"],
    [{ context: { previous: "debt" } }, "context.previous"],
  ])("refuse the parameters %j", (params, words) => {
    expect(() => best(params)).toThrow(
      expect.objectContaining({ code: "invalid_option", message: expect.stringContaining(words) }),
    );
  });
});

describe("the explanation", () => {
  it.each<[SelectionRequest, string, number]>([
    [{ scaffoldId: "debt" }, "by its id", 1],
    [{ toolName: "plan_payoff" }, "only scaffold that lists this tool", 1],
    [{ userInput: "Mona Lisa" }, 'the default "general" answers. If a scaffold should', 0],
  ])("of %j says %j", (request, words, confidence) => {
    expect(engine.selectExplained(request)).toMatchObject({
      explanation: expect.stringContaining(words),
      confidence,
      ambiguous: false,
    });
  });

  it("quotes the scaffold, and never the question", () => {
    const selection = engine.selectExplained({ userInput: "Zebediah's morgage of 73519" });
    expect(selection.explanation).toContain('the keyword "mortgage"');
    expect(JSON.stringify(selection)).not.toMatch(/zebediah|morgage|73519/i);
  });

  it("tells of a tie, which the first registered wins", () => {
    const twins = engineOf({ zed: about(["fees"]), abe: about(["fees"]) });
    expect(twins.selectExplained({ userInput: "fees" })).toMatchObject({
      scores: [{ scaffoldId: "zed" }, { scaffoldId: "abe" }],
      ambiguous: true,
      explanation: expect.stringContaining("the first registered wins a tie"),
    });
  });

  it("does not credit the order of registration with what a bias settled", () => {
    const { explanation } = engine.selectExplained({ toolName: "analyse", params: { selectionBias: { debt: 2 } } });
    expect(explanation).toContain("the higher bias wins a tie");
  });
});
