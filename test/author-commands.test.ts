import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { root } from "./support/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "cip-authors-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function cip(args: string[], input?: string) {
  return spawnSync(process.execPath, [join(root, "packages/cip-feed/bin/cip.js"), ...args], {
    cwd: root,
    input,
    encoding: "utf8",
  });
}

function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const scaffold = (id: string, signal: string) => `id: ${id}
version: "1"
domain: garden
display_name: ${id}
description: Helps with ${id}
applicability:
  intent_signals: [${signal}]
reasoning_framework:
  steps: [Look first]
guardrails:
  disclaimers: [Results vary.]
`;
const GARDEN = {
  "watering.yaml": scaffold("watering", "how often should I water tomatoes"),
  "pruning.yaml": scaffold("pruning", "when do I prune roses"),
};
const garden = folderOf(GARDEN);

describe("cip validate", () => {
  it.each(["", "personal_finance", "health_wellness", "customer_support"])(
    "finds nothing in scaffolds/%s",
    (domain) => {
      const { status, stdout } = cip(["validate", join("scaffolds", domain), "--strict"]);
      expect(stdout).toMatch(/^\d+ scaffolds loaded, 0 errors, 0 warnings\.\n$/);
      expect(status).toBe(0);
    },
  );

  it("lists the errors of every file, with file and line", () => {
    const folder = folderOf({
      "watering.yaml": GARDEN["watering.yaml"].replace("guardrails:", "guardrail:"),
      "pruning.yaml": "id: [",
    });
    const { status, stdout } = cip(["validate", folder]);
    expect(stdout).toMatch(/watering\.yaml:10: error: .*guardrails/);
    expect(stdout).toMatch(/pruning\.yaml:\d+: error: /);
    expect(status).toBe(1);
  });

  it.each([
    ["a bad pattern", "regex_guardrail_policies:\n  my rule: (unclosed"],
    ["an empty phrase", 'prohibited_indicators:\n  my rule: [""]'],
    ["a bad escalation", "escalations:\n  - name: my rule\n    reply: Call us.\n    patterns: ['(?<=a)b']"],
  ])("names the rule with %s", (_, rules) => {
    const folder = folderOf({ ...GARDEN, "_domain.yaml": `name: garden\nsystem_prompt: Help.\n${rules}\n` });
    const { status, stdout } = cip(["validate", folder, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({
      passed: false,
      problems: [
        { severity: "error", file: join(folder, "_domain.yaml"), message: expect.stringContaining("my rule") },
      ],
    });
    expect(status).toBe(1);
  });

  it("fails on a warning only with --strict", () => {
    const folder = folderOf({ "other-name.yaml": GARDEN["watering.yaml"] });
    expect(cip(["validate", folder])).toMatchObject({ status: 0, stdout: expect.stringContaining("1 warning.") });
    expect(cip(["validate", folder, "--strict"]).status).toBe(1);
  });
});

describe("cip scaffold-health", () => {
  it("gives each scaffold's layers, and names the thin one", () => {
    const { scaffolds } = JSON.parse(cip(["scaffold-health", "--scaffold-dir", garden, "--json"]).stdout);
    expect(scaffolds).toMatchObject([
      { scaffoldId: "pruning", layers: { guardrails: 0.1 } },
      { scaffoldId: "watering" },
    ]);
    expect(cip(["scaffold-health", "--scaffold-dir", garden]).stdout).toMatch(/^pruning is thinnest in /m);
  });
});

describe("cip schema", () => {
  it("prints the schema that the docs hold, or that of a domain file", () => {
    const published = JSON.parse(readFileSync(join(root, "docs/scaffold.schema.json"), "utf8"));
    expect(JSON.parse(cip(["schema", "--json"]).stdout)).toEqual(published);
    expect(JSON.parse(cip(["schema", "--domain"]).stdout).properties).toHaveProperty("system_prompt");
  });
});

describe("cip eval", () => {
  const cases = [
    { text: "how much water do tomatoes need", intent: "watering" },
    { text: "should I prune my roses now", intent: "pruning" },
    { text: "do roses need pruning", intent: "watering" },
    { text: "capital of Peru", intent: null },
  ];
  const jsonLines = (records: object[]) => records.map((record) => JSON.stringify(record)).join("\n");
  const evaluate = (input: string, ...flags: string[]) => cip(["eval", "-", "--scaffold-dir", garden, ...flags], input);

  it("reports accuracy and confusions", () => {
    const { status, stdout } = evaluate(jsonLines(cases));
    expect(stdout).toContain("Accuracy: 75.0% (3/4)");
    expect(stdout).toContain('watering -> pruning: 1\n      "do roses need pruning"');
    expect(status).toBe(0);
  });

  it.each([
    ["0.75", 0],
    ["75%", 0],
    ["76", 1],
    ["1", 1],
    ["high", 2],
    ["101", 2],
  ])("with --min-accuracy %s exits %d", (minimum, status) => {
    expect(evaluate(jsonLines(cases), "--min-accuracy", minimum).status).toBe(status);
  });

  it.each([
    ["cases.jsonl", `\uFEFF${jsonLines(cases).replaceAll("\n", "\r\n\r\n")}`],
    ["cases.jsonl", Buffer.from(`\uFEFF${jsonLines(cases)}`, "utf16le")],
    [
      "cases.jsonl",
      jsonLines(cases.map(({ text, intent }) => ({ Question: text, scaffold_id: intent ?? "off-topic" }))),
    ],
    ["cases.json", JSON.stringify(cases, null, 2)],
    ["cases.csv", `text,intent\n${cases.map(({ text, intent }) => `${text},${intent ?? ""}`).join("\n")}`],
  ])("reads the same cases from another form of file (%#, %s)", (name, content) => {
    const file = join(folderOf({ [name]: content }), name);
    expect(JSON.parse(cip(["eval", file, "--scaffold-dir", garden, "--json"]).stdout)).toMatchObject({
      accuracy: 0.75,
      offTopic: { total: 1, correct: 1 },
      confusions: [{ expected: "watering", selected: "pruning", count: 1 }],
    });
  });

  it.each([
    [`${jsonLines(cases)}\n{"text": "a", "intent": "waterng"}`, /case 5 expects "waterng".*pruning, watering/],
    ['{"text": "a"}', /case 1 has no "intent"/],
    ['{"intent": null}', /case 1 has no question/],
    [`${jsonLines(cases)}\n{"text": `, /\b5\b/],
    ["", /empty|no cases/],
  ])("refuses bad cases in one line (%#)", (input, message) => {
    const { status, stderr } = evaluate(input);
    expect(stderr).toMatch(message);
    expect(stderr.trimEnd()).not.toContain("\n");
    expect(status).toBe(2);
  });

  it("passes the example cases on the bundled scaffolds", () => {
    expect(cip(["eval", "examples/routing-cases.jsonl", "--min-accuracy", "0.9"]).status).toBe(0);
  });
});

it.each([["validate"], ["scaffold-health", "--scaffold-dir"], ["eval"]])(
  "cip %s refuses a missing path",
  (...command) => {
    const { status, stderr } = cip([...command, join(scratch, "nowhere")]);
    expect(stderr).toMatch(/^[^\n]*nowhere[^\n]*\n$/);
    expect(status).toBe(2);
  },
);
