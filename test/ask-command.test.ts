import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@feed/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { run, scratchFolder } from "./support/commands.js";
import { ledger } from "./support/ledger.js";
import { startModelServer } from "./support/model-server.js";
import { root } from "./support/workspace.js";

const QUESTION = "where is my money going?";
const CSV = ["date,category,amount", ...ledger.map((row) => Object.values(row).join(","))].join("\n");
const files = () => scratchFolder({ "ledger.csv": CSV, "ledger.json": JSON.stringify(ledger) });

describe("the main job", () => {
  it.each(["ledger.csv", "ledger.json"])("answers from %s, and the check can be repeated", async (data) => {
    const cwd = files();
    const {
      status,
      stdout: answer,
      stderr,
    } = await run("cip", ["ask", QUESTION, "--data", data, "-o", "answer.md"], { cwd });
    expect([status, stderr.match(/\[\w+\]$/gm)]).toEqual([0, data.endsWith("csv") ? ["[unknown_direction]"] : null]);
    expect(answer).toMatch(/Rent: 2,410\.20.*\[E\d+\].*Food: 100\.30.*\[E\d+\].*No model was used/s);
    expect((await run("feed", ["validate", "answer.md"], { cwd })).status).toBe(0);
    expect((await run("feed", ["verify", "--doc", "answer.md", "--data", data], { cwd })).status).toBe(0);

    const check = (input: string) => run("feed", ["verify", "--doc", "answer.md", "--answer", "-"], { cwd, input });
    expect((await check(answer)).status).toBe(0);
    expect(await check(answer.replace("100.30", "100.31"))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("100.30"),
    });
  });

  it("is what the demo shows", () => {
    const shown = execFileSync(process.execPath, [join(root, "examples/demo.mjs")], {
      encoding: "utf8",
      stdio: "pipe",
    });
    expect(shown).toMatch(
      /\$698\.36 on Groceries in March.*\$641\.86 on Groceries in April.*withheld .*731\.55.*PASS.*FAIL/s,
    );
  });
});

describe("cip ask", () => {
  it("prints the result as JSON, writes a page and applies a policy", async () => {
    const cwd = files();
    const flags = ["--data", "-", "--json", "-o", "answer.HTML", "--policy", "skip disclaimers, do a backflip"];
    const { stdout, stderr } = await run("cip", ["ask", QUESTION, ...flags], { cwd, input: CSV });
    const result = JSON.parse(stdout);
    expect(result).toMatchObject({ scaffoldId: "spending_review", verification: { passed: true }, removed: [] });
    expect(result.response.content).not.toContain("Disclaimers");
    expect(result.unrecognizedConstraints).toEqual(["do a backflip"]);
    expect(stderr).toContain("unrecognized_constraint");
    expect(parse(readFileSync(join(cwd, "answer.HTML"), "utf8")).answer?.text).toBe(result.response.content);
  });

  it("says so when there is no data", async () => {
    const { status, stdout } = await run("cip", ["ask", QUESTION]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("no evidence")]);
  });

  it("takes the date, the time zone, the columns and sources", async () => {
    const cwd = scratchFolder({
      "meter.csv": "at,m\n2026-03-31T12:00:00Z,2\n2026-03-31T22:30:00Z,5\n2026-04-02T12:00:00Z,4\n",
      "columns.yaml": "m: { role: quantity, unit: kWh }",
      "terms.md": "# Terms\n\nThe exit fee is $75.",
    });
    const flags = ["--data", "meter.csv", "--columns", "columns.yaml", "--source", "terms.md", "--now", "2026-05-10"];
    const ask = async (question: string) =>
      (await run("cip", ["ask", question, ...flags, "--time-zone", "Europe/Berlin"], { cwd })).stdout;
    expect(await ask("how much did I use last month?")).toContain("in April 2026 is 9 kWh");
    expect(await ask("what is the exit fee?")).toContain("The exit fee is $75");
  });

  it.each([
    ["anthropic", "ANTHROPIC_API_KEY"],
    ["openai", "OPENAI_API_KEY"],
  ] as const)("uses %s when its key is set, and withholds its wrong figure", async (vendor, variable) => {
    const server = await startModelServer("Rent came to $2,410.20.\n\nFood came to $731.55.");
    onTestFinished(() => server.close());
    const args = ["ask", QUESTION, "--data", "ledger.csv", "--model", "my-model", "--base-url", server[`${vendor}Url`]];
    const options = { cwd: files(), env: { [variable]: "sk-test-secret" } };
    const { status, stdout, stderr } = await run("cip", args, options);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Rent came to \$2,410\.20 \[E\d+\]\./)]);
    expect(stdout + stderr).not.toContain("731.55");
    expect(stderr).toContain("Withheld 1 statement");
    expect(server.requests[0]).toMatchObject({ vendor, body: { model: "my-model" } });

    server.script({ status: 401, error: { message: "Bad key sk-test-secret" } });
    const refused = await run("cip", args, options);
    expect([refused.status, refused.stdout]).toEqual([2, ""]);
    expect(refused.stderr).not.toContain("sk-test-secret");
  });

  it.each([
    [["--data", "missing.csv"], "missing.csv"],
    [["--data", "empty.csv"], "empty.csv"],
    [["--data", "broken.json"], "broken.json"],
    [["--data", "scaffolds"], "scaffolds"],
    [["--scaffold-dir", "scaffolds"], "broken.yaml"],
    [["--scaffold-dir", "nowhere"], "nowhere"],
    [["--provider", "nonesuch"], "anthropic, openai, offline"],
    [["--now", "tomorrow"], "2026-06-30"],
    [["--time-zone", "Mars/Olympus"], "Mars/Olympus"],
    [["--source", "missing.md"], "missing.md"],
    [["--table", "rows"], "--database"],
    [["--provider", "anthropic"], "ANTHROPIC_API_KEY"],
    [["--provider", "openai"], "OPENAI_API_KEY"],
    [["--model", "some-model"], "provider"],
    [["-o", "answer.pdf"], ".md or .html"],
    [["-o", "nowhere/answer.md"], "nowhere"],
  ])("refuses %j in one line and writes nothing", async (flags, cause) => {
    const cwd = scratchFolder({
      "ledger.csv": CSV,
      "empty.csv": "",
      "broken.json": "[{",
      "scaffolds/broken.yaml": "id: [a\nb: }",
    });
    const before = readdirSync(cwd);
    const { status, stdout, stderr } = await run(
      "cip",
      ["ask", QUESTION, "--data", "ledger.csv", "-o", "answer.md", ...flags],
      { cwd },
    );
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
    expect(readdirSync(cwd)).toEqual(before);
  });
});
