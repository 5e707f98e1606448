import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/commands.js";
import { scaffoldHead } from "../../../../test/support/scaffolds.js";
import { loadDomainDirectory } from "./load-domain-directory.js";

const folderWith = (domain: string, name = "_domain.yaml") =>
  scratchFolder({ "budget.yaml": scaffoldHead(), [name]: domain });
const GIVEN = { name: "mine", systemPrompt: "Mine." };

describe("a domain file", () => {
  it("is optional, and the name is then the folder's", async () => {
    const folder = join(scratchFolder({ "money/budget.yaml": scaffoldHead() }), "money");
    expect(await loadDomainDirectory(folder)).toMatchObject({
      config: { name: "money", systemPrompt: expect.stringContaining("truthfully") },
      warnings: [],
    });
  });

  it.each<[string, object]>([
    ["private_fields: ssn, customer.name", { privateFields: ["ssn", "customer.name"] }],
    ["personal_data: email, card", { personalData: ["email", "card"] }],
    ["allow_relaxation: no", { allowRelaxation: false }],
    ["prohibited_indicators:\n  my_rule: sure, it pays", { prohibitedIndicators: { my_rule: ["sure, it pays"] } }],
    ["prohibited_indicators:\n  a: [100.0, no]", { prohibitedIndicators: { a: ["100.0", "no"] } }],
    ["x-words: &words [risk free]\nallowed_phrases: *words", { allowedPhrases: ["risk free"] }],
    ["name:\nmessages:\nescalations:\nsystem_prompt: Help.", { name: expect.any(String), systemPrompt: "Help." }],
  ])("reads %j", async (typed, config) => {
    expect(await loadDomainDirectory(folderWith(typed))).toMatchObject({ config, warnings: [] });
  });

  it.each([
    ["name: a\nprivate_field: [ssn]", "unknown_key", 2, 'Did you mean "private_fields"'],
    ["owner: Ann", "unknown_key", 1, "Known: name"],
    ["messages:\n  refusel: No.", "unknown_key", 2, 'Did you mean "refusal"'],
    ["name: a\npersonal_data: [emails]", "invalid_value", 2, 'Did you mean "email"'],
    ["prohibited_indicators: [risk free]", "invalid_value", 1, "names to values"],
    ["prohibited_indicators:\n  a: [x]\n  a: [y]", "duplicate_key", 3, "twice"],
    ["prohibited_indicators:\n  a:\n    - x\n      - y", "joined_items", 3, "Line the items up"],
    ["allowed_phrases:\n  - x\n  - #1 pick", "empty_item", 3, "empty item"],
    ["escalations:\n  - name: fire\n    reply: Get out.", "missing_key", 2, "needs phrases"],
    ["escalations:\n  - name: fire\n    phrases: [smoke]", "missing_key", 2, '"reply"'],
    ["name: a\ndefault_scaffold_id: budgte", "unknown_scaffold", 2, 'Did you mean "budget"'],
  ])("refuses %j as %s", async (typed, code, line, words) => {
    const folder = folderWith(typed);
    await expect(loadDomainDirectory(folder)).rejects.toMatchObject({
      code,
      file: join(folder, "_domain.yaml"),
      line,
      message: expect.stringContaining(words),
    });
  });

  it.each(["_domian.yaml", "_domain.yaml.txt", "_domain.json", "_domain", "domain.yaml"])(
    "is not passed over when it is named %s",
    async (name) => {
      const loading = loadDomainDirectory(folderWith("private_fields: [ssn]", name));
      await expect(loading).rejects.toThrow(/_domain\.yaml\./);
    },
  );

  it("may have a backup beside it", async () => {
    const { config } = await loadDomainDirectory(folderWith("private_fields: [ssn]", "_domain.old.yaml"));
    expect(config.privateFields).toBeUndefined();
  });

  it("warns of a rule without phrases, and of a domain without scaffolds", async () => {
    const { warnings } = await loadDomainDirectory(folderWith("prohibited_indicators:\n  a:", "tax/_domain.yaml"));
    expect(warnings).toEqual([
      { code: "empty_rule", message: expect.stringContaining("_domain.yaml:2: ") },
      { code: "unused_domain", message: expect.stringContaining("_domain.yaml:1: ") },
    ]);
  });

  it("makes no domain without a scaffold", async () => {
    await expect(loadDomainDirectory(scratchFolder({ "_domain.yaml": "name: a" }))).rejects.toMatchObject({
      code: "no_scaffolds",
    });
  });
});

describe("several domains", () => {
  const nested = () =>
    scratchFolder({
      "_domain.yaml":
        "system_prompt: Outer.\nallow_relaxation: false\ndefault_scaffold_id: top\nmessages: { refusal: No. }\nprohibited_indicators: { a: [x] }\nregex_guardrail_policies: { r: one }",
      "top.yaml": scaffoldHead("top"),
      "named.yaml": scaffoldHead("named", "tax"),
      "tax/_domain.yaml":
        "system_prompt: Inner.\nallow_relaxation: true\ndefault_scaffold_id: inner\nmessages: { disclaimer_label: Note }\nprohibited_indicators: { a: [y] }\nregex_guardrail_policies: { r: two }",
      "tax/deep/inner.yaml": scaffoldHead("inner"),
      "taxi/ride.yaml": scaffoldHead("ride"),
    });

  it("govern the scaffolds below them and those that name them", async () => {
    const { config, domains } = await loadDomainDirectory(nested());
    expect([...domains.keys()]).toEqual(["named", "inner"]);
    expect([config.systemPrompt, config.prohibitedIndicators]).toEqual(["Outer.", { a: ["x"] }]);
  });

  it("let the inner settings win, but lose no rule", async () => {
    expect((await loadDomainDirectory(nested())).domains.get("inner")).toEqual({
      name: "tax",
      systemPrompt: "Inner.",
      allowRelaxation: false,
      defaultScaffoldId: "top",
      messages: { refusal: "No.", disclaimerLabel: "Note" },
      prohibitedIndicators: { a: ["x", "y"] },
      regexGuardrailPolicies: { r: "one", "r (2)": "two" },
    });
  });

  it("let the caller's settings win, but for relaxation", async () => {
    const given = { ...GIVEN, defaultScaffoldId: "ride", allowRelaxation: true };
    const { domains } = await loadDomainDirectory(nested(), given);
    expect(domains.get("inner")).toMatchObject({ ...given, allowRelaxation: false });
  });

  it.each(["art", "zoo"])("both govern a folder that %s links to, whichever is met first", async (other) => {
    const folder = scratchFolder({
      "tax/_domain.yaml": "prohibited_indicators: { a: [x] }",
      "tax/forms/form.yaml": scaffoldHead("form"),
      [`${other}/_domain.yaml`]: "prohibited_indicators: { b: [y] }",
      "top.yaml": scaffoldHead("top"),
    });
    symlinkSync(join(folder, "tax/forms"), join(folder, other, "forms"));
    symlinkSync(folder, join(folder, other, "loop"));
    const { domains } = await loadDomainDirectory(folder);
    expect([...domains]).toMatchObject([["form", { prohibitedIndicators: { a: ["x"], b: ["y"] } }]]);
  });
});

it.each<[object, string]>([
  [{ systemPrompt: undefined }, "systemPrompt"],
  [{ private_fields: ["ssn"] }, 'Did you mean "privateFields"'],
  [{ privateFields: "ssn" }, "privateFields"],
  [{ allowRelaxation: "false" }, "allowRelaxation"],
  [{ messages: { refusel: "No." } }, "messages.refusel"],
])("refuses the caller's config %j", async (keys, words) => {
  await expect(loadDomainDirectory(folderWith("name: a"), { ...GIVEN, ...keys })).rejects.toMatchObject({
    code: "invalid_config",
    message: expect.stringContaining(words),
  });
});
