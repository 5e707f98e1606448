import { basename } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/commands.js";
import { scaffoldHead } from "../../../../test/support/scaffolds.js";
import { lintScaffoldDirectory } from "./lint-directory.js";

const GUIDED = "reasoning_framework: [Look]\nguardrails: { disclaimers: [Not advice.] }\n";
const complete = (id: string, ...signals: string[]) =>
  `${scaffoldHead(id)}${GUIDED}applicability:\n  intent_signals:\n${signals.map((text) => `    - ${text}\n`).join("")}`;

async function lint(files: Record<string, string>) {
  const { problems } = await lintScaffoldDirectory(scratchFolder(files));
  return problems.map(({ file, line, severity, code }) => `${basename(file!)}:${line} ${severity} ${code}`);
}

it("warns of each part that is missing, at its section if there is one", async () => {
  expect(await lint({ "other.yaml": `${scaffoldHead()}guardrails:\n`, "_domain.yaml": "name: money" })).toEqual([
    "_domain.yaml:1 warning no_system_prompt",
    "other.yaml:1 warning no_applicability",
    "other.yaml:1 warning no_steps",
    "other.yaml:1 warning file_name_mismatch",
    "other.yaml:6 warning no_disclaimers",
  ]);
});

it("asks no applicability of the default, and takes a dotted id's last part for its file name", async () => {
  const files = {
    "Any-Question.yml": scaffoldHead("money.any_question") + GUIDED,
    "_domain.yaml": "system_prompt: Help.\ndefault_scaffold_id: money.any_question",
  };
  expect(await lint(files)).toEqual([]);
});

it("names the signal that selects another scaffold", async () => {
  const files = {
    "debt.yaml": complete("debt", "pay off my loan"),
    "rent.yaml": complete("rent", "can my landlord raise the rent", "pay off my loan"),
  };
  expect(await lint(files)).toEqual(["rent.yaml:11 warning signal_misroutes"]);
});

it("goes on past errors, within a file and across files", async () => {
  const files = {
    "_domain.yaml":
      "system_prompt: Help.\nowner: Ann\ndefault_scaffold_id: a\nregex_guardrail_policies:\n  a: (\n  b: )",
    "a.yaml": `${scaffoldHead("a")}guardrail: [x]\nmust_include: [y]`,
    "b.yaml": complete("b", "hello"),
    "c.yaml": complete("b", "goodbye"),
  };
  expect(await lint(files)).toEqual([
    "_domain.yaml:2 error unknown_key",
    "_domain.yaml:5 error invalid_config",
    "_domain.yaml:6 error invalid_config",
    "a.yaml:6 error unknown_key",
    "a.yaml:7 error misplaced_key",
    "c.yaml:1 error duplicate_id",
  ]);
});

it("reports an empty or a missing folder, and does not throw", async () => {
  const folder = scratchFolder();
  expect((await lintScaffoldDirectory(folder)).problems).toMatchObject([{ code: "no_scaffolds", file: folder }]);
  expect((await lintScaffoldDirectory(`${folder}/gone`)).problems).toMatchObject([{ code: "folder_not_found" }]);
});
