import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "./support/model-server.js";
import { root } from "./support/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "cip-playground-"));
const data = join(scratch, "spending.csv");
writeFileSync(data, "date,category,amount\n2026-03-01,Rent,900\n2026-03-14,Food,40.25\n2026-03-20,Food,19.50\n");
afterAll(() => rmSync(scratch, { recursive: true }));

function start(flags: string[], env = {}) {
  const child = spawn(process.execPath, [join(root, "packages/cip-feed/bin/cip.js"), "playground", ...flags], { env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

function play(lines: string[], flags: string[] = [], env = {}) {
  const { child, ended } = start(flags, env);
  child.stdin.end(lines.join("\r\n"));
  return ended;
}

describe("cip playground", () => {
  it("keeps the scaffold and the data through follow-ups, and the data through a reset", async () => {
    const questions = ["where is my money going?", "break that down by category", "focus on the top 3"];
    const { status, stdout } = await play(
      [...questions, "", "/reset", "what did I spend?"],
      ["--data", data, "--json"],
    );
    const results = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(results).toHaveLength(4);
    for (const result of results) {
      expect(result).toMatchObject({ scaffoldId: "spending_review", verification: { passed: true } });
      expect(result.response.content).toContain("59.75");
    }
    expect(status).toBe(0);
  });

  it("carries out each command, and stops at /quit", async () => {
    const document = join(scratch, "answer.md");
    const lines = [
      "/help",
      "/scaffolds",
      "where is my money going?",
      "/explain",
      "/history",
      "/context",
      "/reset",
      "/history",
      "/QUIT",
      "/policy",
    ];
    const { stdout } = await play(lines, ["--data", data, "-o", document]);
    expect(stdout).toMatch(/^\/explain \[question\] /m);
    expect(stdout).toMatch(/^general_question .*\(default\)$/m);
    expect(stdout).toMatch(/spending_review.*"where is my money going"/s);
    expect(stdout).toContain("user: where is my money going?\nassistant: ");
    expect(stdout).toContain("spending.csv (3 records)");
    expect(stdout).toMatch(/No history yet\.\n$/);
    expect(readFileSync(document, "utf8")).toContain("59.75");
  });

  it("explains a question without asking it", async () => {
    const { stdout } = await play(["/explain I forgot my login", "/history"]);
    expect(stdout).toMatch(/account_access.*No history yet/s);
  });

  it("sets, keeps and clears a policy", async () => {
    const lines = ["/policy bullet points, sing it", "/policy gibberish", "hello", "/policy clear", "hello"];
    const { stdout, stderr } = await play(lines);
    expect(stdout).toMatch(/outputFormat +"bullet_points"/);
    expect(stderr).toMatch(/sing it.*gibberish/s);
    expect(stderr.match(/policy: constraint:bullet_format/g)).toHaveLength(1);
  });

  it("narrows to a domain, with another default", async () => {
    const { stdout, stderr } = await play(
      ["/scaffolds", "hello"],
      ["--domain", "health_wellness", "--default-scaffold", "symptom_guidance"],
    );
    expect(stdout).not.toContain("spending_review");
    expect(stderr).toContain("scaffold: symptom_guidance (default)");
  });

  it("goes on after a failed turn and an unknown command", async () => {
    const { status, stderr } = await play(["x".repeat(100_001), "/nope", "where is my money going?"], ["--data", data]);
    expect(stderr).toMatch(/error: .*error: Unknown command \/nope.*scaffold: spending_review/s);
    expect(status).toBe(0);
  });

  it("ends cleanly on an interrupt while its input is still open", async () => {
    const { child, output, ended } = start([]);
    child.stdin.write("/history\n");
    await vi.waitFor(() => expect(output.stdout).toContain("No history"), { timeout: 30_000 });
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/error/i) });
  });

  it("outlives a provider's error, streams what has passed, and cancels the request on an interrupt", async () => {
    const server = await startModelServer(
      { status: 401 },
      { text: "Let us look.\n\nThere is more to come", chunkSize: 20, fault: "stall", afterChunks: 1 },
    );
    onTestFinished(() => server.close());
    const { child, output, ended } = start(["--base-url", server.openaiUrl], { OPENAI_API_KEY: "test-key" });
    child.stdin.write("hello\nhello again\nnever asked\n");
    await vi.waitFor(() => expect(output.stdout).toContain("Let us look."), { timeout: 30_000 });
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    expect(stderr.match(/^error: /gm)).toHaveLength(1);
    expect(stdout).not.toContain("There");
    expect(status).toBe(0);
    await expect.poll(() => server.requests.map(({ closedByClient }) => closedByClient)).toEqual([false, true]);
  });

  it.each([
    ["--domain", "cooking"],
    ["--default-scaffold", "cooking"],
    ["--data", "-"],
  ])("refuses %s %s", async (...flags) => {
    expect(await play([], flags)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^[^\n]*("cooking"|--data)[^\n]*\n$/),
    });
  });
});
