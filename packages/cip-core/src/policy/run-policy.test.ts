import { describe, expect, it } from "vitest";
import { ConstraintParser } from "./constraint-parser.js";
import { BUILTIN_PRESETS, PresetRegistry } from "./presets.js";
import { RunPolicy } from "./run-policy.js";

describe("RunPolicy", () => {
  it("cannot be changed, not even through what it was made from", () => {
    const settings = { extraMustInclude: ["fees"], scaffoldSelectionBias: { a: 2 } };
    const policy = new RunPolicy(settings);
    settings.extraMustInclude.push("taxes");
    settings.scaffoldSelectionBias.a = 9;
    expect(policy).toMatchObject({ extraMustInclude: ["fees"], scaffoldSelectionBias: { a: 2 } });
    expect([policy, policy.extraMustInclude, policy.scaffoldSelectionBias].every(Object.isFrozen)).toBe(true);
  });

  it.each([
    [{ temperature: 2.1 }, "policy.temperature"],
    [{ temperature: Number.NaN }, "policy.temperature"],
    [{ maxTokens: 0 }, "policy.maxTokens"],
    [{ maxTokens: 1.5 }, "policy.maxTokens"],
    [{ skipDisclaimers: "false" }, "policy.skipDisclaimers"],
    [{ removeProhibitedActions: "*" }, "policy.removeProhibitedActions"],
    [{ scaffoldSelectionBias: { a: -1 } }, "policy.scaffoldSelectionBias.a"],
    [{ max_tokens: 5 }, 'Did you mean "maxTokens"?'],
  ])("refuses %j", (settings, message) => {
    expect(() => new RunPolicy(settings as never)).toThrow(
      expect.objectContaining({ code: "invalid_policy", message: expect.stringContaining(message) }),
    );
  });

  it("merges so that the later value wins, 0 and false too, and lists unite", () => {
    const earlier = new RunPolicy({
      temperature: 1,
      maxTokens: 50,
      skipDisclaimers: true,
      extraMustInclude: ["a", "b"],
      scaffoldSelectionBias: { x: 2, y: 2 },
      source: "one",
    });
    const later = new RunPolicy({
      temperature: 0,
      skipDisclaimers: false,
      extraMustInclude: ["b", "c"],
      scaffoldSelectionBias: { y: 3 },
      source: "two",
    });
    expect(earlier.merge(later)).toMatchObject({
      temperature: 0,
      maxTokens: 50,
      skipDisclaimers: false,
      extraMustInclude: ["a", "b", "c"],
      scaffoldSelectionBias: { x: 2, y: 3 },
      source: "one+two",
    });
    expect(earlier.temperature).toBe(1);
  });
});

describe("presets", () => {
  it("has four built in", () => {
    expect(BUILTIN_PRESETS).toEqual({
      creative: { name: "creative", temperature: 0.8, maxLengthGuidance: "no length constraint" },
      precise: {
        name: "precise",
        temperature: 0.1,
        outputFormat: "bullet_points",
        maxLengthGuidance: "concise, under 300 words",
        compact: true,
      },
      aggressive: {
        name: "aggressive",
        temperature: 0.5,
        maxLengthGuidance: "direct and brief",
        skipDisclaimers: true,
        removeProhibitedActions: ["*"],
      },
      balanced: { name: "balanced", temperature: 0.3 },
    });
    expect(RunPolicy.fromPreset("balanced")).toMatchObject({ temperature: 0.3, source: "preset:balanced" });
  });

  it("finds one's own in any spelling, and in that registry alone", () => {
    const presets = new PresetRegistry({ includeBuiltins: false });
    presets.register("text_message", { maxTokens: 80 });
    expect(presets.names()).toEqual(["text_message"]);
    expect(RunPolicy.fromPreset("Text Message", presets).maxTokens).toBe(80);
    expect(new PresetRegistry().get("text_message")).toBeUndefined();
  });

  it("takes presets whole, as Python does", () => {
    const { aggressive, precise } = BUILTIN_PRESETS;
    expect(RunPolicy.fromPreset(aggressive)).toEqual(RunPolicy.fromPreset("aggressive"));
    expect(RunPolicy.fromPresets(aggressive, precise)).toMatchObject({
      temperature: 0.1,
      skipDisclaimers: true,
      source: "preset:aggressive+preset:precise",
    });
    const presets = new PresetRegistry();
    presets.register({ name: "sms", maxTokens: 80 });
    expect(RunPolicy.fromPreset(presets.get("sms")!)).toMatchObject({ maxTokens: 80, source: "preset:sms" });
    expect(ConstraintParser.parse("preset: sms", presets).policy).toMatchObject({
      maxTokens: 80,
      source: "constraint:preset",
    });
    expect(() => RunPolicy.fromPreset(presets.get("none")!)).toThrow("There is no preset");
  });

  it("suggests a name, and refuses a bad preset when it is registered", () => {
    expect(() => RunPolicy.fromPreset("precize")).toThrow('Did you mean "precise"?');
    expect(() => new PresetRegistry().register("hot", { temperature: 3 })).toThrow("policy.temperature");
    expect(() => new PresetRegistry().register(" ", {})).toThrow("needs a name");
  });
});
