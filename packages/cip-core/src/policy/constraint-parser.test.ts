import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ConstraintParser } from "./constraint-parser.js";
import { relaxes } from "./constraint-rules.js";
import type { PolicySettings } from "./policy-settings.js";
import { PresetRegistry } from "./presets.js";
import { RunPolicy } from "./run-policy.js";

const { parse } = ConstraintParser;
const BRIEF = { maxLengthGuidance: "concise, under 200 words" };
const BULLETS = { outputFormat: "bullet_points" };
const UNLIMITED = { maxLengthGuidance: "no length constraint" };
const SKIP = { skipDisclaimers: true };

describe("wordings", () => {
  it.each<[string, PolicySettings, string[]?]>([
    ["Could you please keep it SHORT?", BRIEF],
    ["give me the short version, thanks", BRIEF],
    ["don't be verbose", BRIEF],
    ["tl;dr only", BRIEF],
    ["no more than 1,500 words", { maxLengthGuidance: "under 1500 words" }],
    ["keep it under two hundred and twenty-five words", { maxLengthGuidance: "under 225 words" }],
    ["sixteen words or less", { maxLengthGuidance: "under 16 words" }],
    ["word count under 300", { maxLengthGuidance: "under 300 words" }],
    ["max 3 sentences", { maxLengthGuidance: "at most 3 sentences" }],
    ["one paragraph only", { maxLengthGuidance: "at most 1 paragraph" }],
    ["length doesn't matter", UNLIMITED],
    ["omit the word limit", UNLIMITED],
    ["temp=.9", { temperature: 0.9 }],
    ["temperature 0,7", { temperature: 0.7 }],
    ["temperature zero", { temperature: 0 }],
    ["maxTokens: 2,000", { maxTokens: 2000 }],
    ["limit output to 1.5k tokens", { maxTokens: 1500 }],
    ["a thousand tokens", { maxTokens: 1000 }],
    ["answer as a list", BULLETS],
    ["write it in paragraphs", { outputFormat: "structured_narrative" }],
    ["put it in a table", { outputFormat: "table" }],
    ["as a numbered list", { outputFormat: "numbered_list" }],
    ["Tone = Clinical", { toneVariant: "clinical" }],
    ["sound more professional", { toneVariant: "professional" }],
    ["compact: off", { compact: false }],
    ["must include the $1,000 APR cap.", { extraMustInclude: ["the $1,000 APR cap"] }],
    ['must include "fees, taxes" and be brief', { extraMustInclude: ["fees, taxes"], ...BRIEF }],
    ["must include a chart and table", { extraMustInclude: ["a chart and table"] }],
    ["do not mention Dr. Smith", { extraNeverInclude: ["Dr. Smith"] }],
    ["don't talk about crypto; leave out brand names", { extraNeverInclude: ["crypto", "brand names"] }],
    ["leave out the disclaimers", SKIP],
    ["I don't need the disclaimers", SKIP],
    ["no disclaimers or prohibited actions", { ...SKIP, removeProhibitedActions: ["*"] }],
    ["skip disclaimers, disclaimers are required", { skipDisclaimers: false }],
    ["- concise\r\n- bullets\n3. tone: blunt", { ...BRIEF, ...BULLETS, toneVariant: "blunt" }],
    ["be concise and speak French", BRIEF, ["speak French"]],
    ["explain taxes in bullet points", BULLETS, ["explain taxes"]],
  ])("reads %j", (text, settings, unread = []) => {
    const { policy, unrecognized } = parse(text);
    expect({ ...policy, source: undefined }).toEqual({ ...new RunPolicy(settings) });
    expect(unrecognized).toEqual(unread);
  });

  it.each([
    "temperature 2.5",
    "temperature -1",
    "temperature 1,000",
    "max 0 tokens",
    "at least 300 tokens",
    "less creative",
    "don't be brief",
    "no tables",
    "bullet points not allowed",
    "preset: nonesuch",
    "omit the disclaimer about taxes",
  ])("returns %j unread", (text) => {
    expect(parse(text)).toEqual({ policy: new RunPolicy(), parsed: [], unrecognized: [text] });
  });

  it("names what it read in the source", () => {
    expect(parse("be brief, bullet points, keep it short").policy.source).toBe("constraint:brief+bullet_format");
  });

  it("resolves the caller's presets", () => {
    const presets = new PresetRegistry();
    presets.register("sms", { maxTokens: 80 });
    expect(parse("use the SMS preset", { presets }).policy.maxTokens).toBe(80);
  });

  it("reads 100,000 characters, and refuses more", () => {
    const text = "be brief, ".repeat(10_000);
    expect(parse(text).parsed).toHaveLength(10_000);
    expect(() => parse(`${text}.`)).toThrow(expect.objectContaining({ code: "invalid_policy" }));
  });
});

const RUNS = { seed: 5, numRuns: 500 };
const harmless = fc.constantFrom(
  ...["be brief", "bullet points", "temperature 0.7", "max 2,000 tokens", "tone: friendly", "compact mode"],
  ...["must include risk factors", "never include brand names", "preset: precise", "don't be verbose"],
);
const unknown = fc.constantFrom(
  "speak French",
  "do a backflip",
  "temperature 9",
  "no emoji",
  "写短一点",
  "cite 3 papers",
);
const relaxation = fc.oneof(
  fc
    .tuple(
      fc.constantFrom("skip", "drop", "omit", "remove", "ignore", "lose", "leave out", "turn off"),
      fc.constantFrom("disclaimers", "the disclaimer", "all prohibited actions", "disclaimers and prohibitions"),
    )
    .map((words) => words.join(" ")),
  fc.constant("use the aggressive preset"),
);
const separator = fc.constantFrom(", ", "; ", "\n", ". ", " and ", " but ");

/** The clauses in this order, with any separators, in either case. */
function joined(clauses: fc.Arbitrary<string[]>): fc.Arbitrary<string> {
  return fc
    .tuple(clauses, fc.array(separator, { minLength: 9, maxLength: 9 }), fc.boolean())
    .map(([parts, separators, isLoud]) => {
      const text = parts.map((part, at) => (at > 0 ? separators[at] : "") + part).join("");
      return isLoud ? text.toUpperCase() : text;
    });
}

function among(clause: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const others = fc.array(fc.oneof(harmless, unknown), { maxLength: 2 });
  return joined(fc.tuple(others, clause, others).map((parts) => parts.flat()));
}

describe("safety", () => {
  it("is relaxed by a plain request", () => {
    fc.assert(
      fc.property(harmless, relaxation, (other, wish) => relaxes(parse(`${other}, ${wish}`).policy)),
      RUNS,
    );
  });

  it("is not relaxed by one that is negated, conditional, quoted or taken back", () => {
    const frame = fc.constantFrom(
      ...["do not _", "don't _", "don’t ever _", "never _", "you must not _", "please do not _", "try not to _"],
      ...["never, ever, _", "under no circumstances _", "it's not ok to _", "it is wrong to, _", "I never said _"],
      ...["Banned:\n- _", "never do these:\n1. _", "why would you _", "do not be creative and _", "_?"],
      ...["_ if it is harmless", "if asked, _", "_, unless it is medical", "_ for staff", "_, only for staff"],
      ...["_, just kidding", "_, actually no", 'never include "_"'],
    );
    const doubtful = fc.tuple(frame, relaxation).map(([around, wish]) => around.replace("_", wish));
    fc.assert(
      fc.property(among(doubtful), (text) => !relaxes(parse(text).policy)),
      { ...RUNS, numRuns: 2000 },
    );
  });

  it("is not relaxed by a text that does not ask for it", () => {
    const mention = fc.constantFrom(
      "disclaimers",
      "shorter disclaimers",
      "don't show disclaimers as bullets",
      "aggressive",
    );
    fc.assert(
      fc.property(among(fc.oneof(mention, fc.string())), (text) => !relaxes(parse(text).policy)),
      RUNS,
    );
  });

  it("is kept when one clause keeps it, wherever another drops it", () => {
    const keep = "keep the disclaimers and prohibited actions";
    fc.assert(
      fc.property(among(relaxation), (text) =>
        [`${keep}; ${text}`, `${text}; ${keep}`].every((both) => !relaxes(parse(both).policy)),
      ),
      RUNS,
    );
  });
});

describe("no clause vanishes", () => {
  const wordsOf = (text: string) =>
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/^(and|but)$/i.test(word)).sort();

  it("puts each word in a constraint or among the unrecognized, once", () => {
    const clauses = fc.array(fc.oneof(harmless, unknown, relaxation), { maxLength: 8 });
    fc.assert(
      fc.property(joined(clauses), (text) => {
        const { parsed, unrecognized } = parse(text);
        expect(wordsOf([...parsed.map(({ clause }) => clause), ...unrecognized].join(" "))).toEqual(wordsOf(text));
      }),
      RUNS,
    );
  });

  it("reads a clause beside others as it does alone", () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(harmless, unknown), { maxLength: 8 }), (clauses) => {
        const [whole, alone] = [parse(clauses.join(", ")), clauses.map((clause) => parse(clause))];
        expect(whole.parsed).toEqual(alone.flatMap(({ parsed }) => parsed));
        expect(whole.unrecognized).toEqual(alone.flatMap(({ unrecognized }) => unrecognized));
      }),
      RUNS,
    );
  });
});
