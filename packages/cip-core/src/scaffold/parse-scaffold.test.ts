import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scaffoldHead } from "../../../../test/support/scaffolds.js";
import { CipError } from "../errors.js";
import { parseScaffold } from "./parse-scaffold.js";
import type { ScaffoldProblem } from "./problem.js";

const HEAD = scaffoldHead();
const REQUIRED = { id: "a", version: "1", domain: "b", display_name: "c", description: "d" };

function read(source: string | object) {
  const warnings: ScaffoldProblem[] = [];
  const scaffold = parseScaffold(source, { file: "budget.yaml", onWarning: (warning) => warnings.push(warning) });
  return { scaffold, warnings };
}

function expectFault(source: string, code: string, line: number, words: string) {
  const message = expect.stringMatching(new RegExp(`^budget\\.yaml:${line}: .*${words}`));
  expect(() => read(source)).toThrow(expect.objectContaining({ code, file: "budget.yaml", line, message }));
}

describe("a file as people type it", () => {
  it.each(["1.0", "1.10", "2", "007", "1e3", "0x10", "2026-03-01", "true"])("keeps version %s as typed", (version) => {
    expect(parseScaffold(HEAD.replace("1.0", version)).version).toBe(version);
  });

  it.each([
    "applicability:\nframing:\nreasoning_framework:\noutput_calibration:\nguardrails:\ntags:\ncontext_exports:",
    "applicability:\n  keywords:\n  tools: []\nguardrails:\n  disclaimers: ~\noutput_calibration:\n  format: ''",
    "guardrails: {}\nframing: []\ndata_requirements: null",
  ])("takes an empty section for an absent one: %j", (sections) => {
    expect(read(HEAD + sections)).toEqual({ scaffold: parseScaffold(HEAD), warnings: [] });
  });

  it.each<[string, string[]]>([
    ["- Check: income", ["Check: income"]],
    ["- Check:", ["Check:"]],
    ["- Rate: 1.50", ["Rate: 1.50"]],
    ["- 401\n  - no", ["401", "no"]],
    ["- “Ask first”", ["Ask first"]],
    ["- Ask # politely", ["Ask"]],
    ["- >\n    Ask\n    first", ["Ask first"]],
    ["-\u00a0Ask", ["Ask"]],
    ["Ask, then add", ["Ask, then add"]],
  ])("reads the steps %j as text", (typed, steps) => {
    const { scaffold, warnings } = read(
      `${HEAD}reasoning_framework:\n  steps:\n  ${/^\w/.test(typed) ? "  " : ""}${typed}\n`,
    );
    expect([scaffold.reasoningFramework.steps, warnings]).toEqual([steps, []]);
  });

  it.each<[string, object]>([
    ["applicability:\n  keywords: rent, bills", { applicability: { keywords: ["rent", "bills"] } }],
    ["applicability:\n  keywords: 家賃、光熱費，食費", { applicability: { keywords: ["家賃", "光熱費", "食費"] } }],
    ["applicability:\n  intent_signals: well, why", { applicability: { intentSignals: ["well, why"] } }],
    ["reasoning_framework: [a, b]", { reasoningFramework: { steps: ["a", "b"] } }],
    ["reasoning_framework:\n  depth: 3", { reasoningFramework: { steps: [], depth: 3 } }],
    ["context_exports: [total]", { contextExports: [{ fieldName: "total", type: "", description: "" }] }],
    ["data_requirements: [income]", { dataRequirements: [{ sourceId: "income", required: false }] }],
    ["data_requirements:\n  source_id: a\n  required: Yes", { dataRequirements: [{ sourceId: "a", required: true }] }],
    ["framing:\n  tone_variants:\n    - calm: Slow", { framing: { toneVariants: { calm: "Slow" } } }],
    [
      "x-base: &base\n  role: Coach\n  tone: Dry\nframing:\n  <<: *base\n  tone: Warm",
      { framing: { role: "Coach", tone: "Warm" } },
    ],
  ])("reads %j", (typed, expected) => {
    expect(read(HEAD + typed)).toMatchObject({ scaffold: expected, warnings: [] });
  });

  const whole = `${HEAD}guardrails:\n  disclaimers:\n    - |\n      Not advice.\n      Ask first.\n`;
  it.each([
    ["a byte order mark and CRLF", `\ufeff${whole.replaceAll("\n", "\r\n")}`],
    ["CR alone", whole.replaceAll("\n", "\r")],
    ["document markers", `---\n${whole}---\n`],
  ])("reads %s as the clean file", (_name, text) => {
    expect(parseScaffold(text)).toEqual(parseScaffold(whole));
  });

  it.each([
    ["owner: Ann", "ignored_key", 6],
    ["keywords: [rent]", "misplaced_key", 6],
    ["tags:\n  - Use rule #1 first", "text_cut_short", 7],
    ["tags:\n  - a\n  -\n  - b", "empty_item", 8],
    ["context_exports:\n  - type: number", "empty_item", 6],
    ["tags:\n  - a\n    - b", "joined_items", 7],
    ["tags:\n  - Check:\n      - a\n      - b", "read_as_text", 7],
  ])("loads %j with the warning %s", (typed, code, line) => {
    expect(read(HEAD + typed).warnings).toMatchObject([{ severity: "warning", code, file: "budget.yaml", line }]);
  });
});

describe("a fault is told with file and line", () => {
  it.each([
    ["guardrail:\n  disclaimers: [a]", "unknown_key", 6, 'Did you mean "guardrails"'],
    ["Guardrails:\n  disclaimers: [a]", "unknown_key", 6, 'Did you mean "guardrails"'],
    ["safety:\n  disclaimers: [a]", "unknown_key", 6, 'Did you mean "guardrails"'],
    ["guardrails:\n  prohibitedActions: [a]", "unknown_key", 7, 'Did you mean "prohibited_actions"'],
    ["guardrails:\n  disclaimers: [a]\n  disclaimer: [b]", "unknown_key", 8, 'Did you mean "disclaimers"'],
    ["guardrails:\n  limits: [a]", "unknown_key", 7, "would not be enforced"],
    ["data_requirements:\n  - source_id: a\n    requried: true", "unknown_key", 8, 'Did you mean "required"'],
    ["guardrails:\ndisclaimers: [a]", "misplaced_key", 7, 'under "guardrails"'],
    ["framing:\n  guardrails:\n    disclaimers: [a]", "misplaced_key", 7, "top level"],
    ["framing:\n  role: |\n    Coach\n    prohibited_actions:\n    - a", "misplaced_key", 7, "text of framing.role"],
    ["notes:\n  more:\n    never_include: [a]", "misplaced_key", 8, "output_calibration"],
    ["private_fields: [ssn]", "misplaced_key", 6, "_domain.yaml"],
    ["guardrails:\n  disclaimers: [a]\nguardrails:\n  disclaimers: [b]", "duplicate_key", 8, "twice"],
    ["guardrails: Be careful", "invalid_value", 6, "must be a mapping"],
    ["guardrails:\n  disclaimers:\n    • a\n    • b", "invalid_value", 8, "hyphen and a space"],
    ["data_requirements:\n  - source_id: a\n    required: maybe", "invalid_value", 8, "true or false"],
    ["data_requirements:\n  - required: true", "missing_key", 7, "source_id"],
    ["guardrails:\n\tdisclaimers: [a]", "invalid_yaml", 7, "Indent with spaces"],
    ["framing:\n  role: Coach: kind", "invalid_yaml", 7, "in quotes"],
    ["tags:\n  - *starred*", "invalid_yaml", 7, "in quotes"],
    ["tags:\n  - !important", "invalid_yaml", 7, "tag"],
    ["---\nguardrails:\n  disclaimers: [a]", "invalid_yaml", 6, "second document"],
    ["x-loop: &loop [*loop]", "invalid_yaml", 6, "alias"],
  ])("%j is %s", (typed, code, line, words) => expectFault(HEAD + typed, code, line, words));

  it.each(["prohibited_indicators", "allow_relaxation", "regex_guardrail_policies", "escalations", "personal_data"])(
    "the domain's rule %s",
    (key) => expectFault(`${HEAD}${key}: false`, "misplaced_key", 6, "_domain.yaml"),
  );

  it("a required key that is absent or empty", () => {
    expectFault(HEAD.replace("domain: money\n", ""), "missing_key", 1, '"domain"');
    expectFault(HEAD.replace("money", ""), "missing_key", 3, '"domain"');
  });

  it.each([
    ["", "invalid_value", "empty"],
    ["- a\n- b", "invalid_value", "not a mapping"],
  ])("the whole file %j", (text, code, words) => expectFault(text, code, 1, words));

  it("a line that is counted alike with CRLF", () => {
    expectFault(`\ufeff${HEAD}\nguardrail: [a]`.replaceAll("\n", "\r\n"), "unknown_key", 7, "guardrails");
  });

  it("an alias bomb", () => {
    const levels = Array.from({ length: 12 }, (_, at) => `x-${at + 1}: &a${at + 1} [${Array(10).fill(`*a${at}`)}]`);
    expectFault(`${HEAD}x-0: &a0 lol\n${levels.join("\n")}`, "file_too_large", 12, "aliases");
  });

  it("a text of more than 1 MiB, counted in bytes", () => {
    const sized = (bytes: number) => `${HEAD}#é`.padEnd(bytes - 1, "a");
    expect(parseScaffold(sized(2 ** 20)).id).toBe("budget");
    expectFault(sized(2 ** 20 + 1), "file_too_large", 1, "1 MiB");
  });

  it("nesting that would overflow the stack", () => {
    expectFault(`${HEAD}notes: ${"[".repeat(50_000)}`, "invalid_yaml", 6, "64 deep");
  });

  it("and only a CipError is thrown, whatever the damage", () => {
    const whole = `${HEAD}x-a: &a [b]\nguardrails:\n  disclaimers: *a\ndata_requirements:\n  - source_id: c\n`;
    const piece = fc.constantFrom("", "\n", "  ", "- ", ": ", "[", "{", "? ", "&a ", "*a", "<<: ", "!!set ", "|", '"');
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(whole.length), fc.nat(8), piece), { maxLength: 4 }), (edits) => {
        const text = edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), whole);
        let outcome: unknown;
        try {
          outcome = typeof parseScaffold(text).id;
        } catch (error) {
          outcome = error instanceof CipError && error.line !== undefined ? "placed" : error;
        }
        expect(["string", "placed"]).toContain(outcome);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("an object", () => {
  it("is copied and frozen", () => {
    const tags = ["a"];
    const scaffold = parseScaffold({ ...REQUIRED, version: 2, tags, framing: undefined });
    tags.push("b");
    expect(scaffold).toMatchObject({ version: "2", tags: ["a"] });
    expect([scaffold, scaffold.tags, scaffold.guardrails.disclaimers].map(Object.isFrozen)).not.toContain(false);
  });

  it("may use one list twice, but not contain itself", () => {
    const words = ["rent"];
    expect(parseScaffold({ ...REQUIRED, tags: words, applicability: { keywords: words } })).toMatchObject({
      tags: words,
      applicability: { keywords: words },
    });
    const loop: Record<string, unknown> = { ...REQUIRED };
    loop.notes = loop;
    expect(() => parseScaffold(loop)).toThrow(/refers to itself/);
  });

  it("is judged as a file is, even where a misplaced guardrail is a list that is used twice", () => {
    const rules = ["Lend"];
    for (const tags of [[], rules]) {
      expect(() => parseScaffold({ ...REQUIRED, notes: { prohibited_actions: rules }, tags })).toThrow(
        expect.objectContaining({ code: "misplaced_key", line: undefined }),
      );
    }
  });
});
