import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "./support/model-server.js";
import { root } from "./support/workspace.js";

const live = (flags: string[], env: Record<string, string>) =>
  promisify(execFile)(process.execPath, [join(root, "eval/run.mjs"), "--live", ...flags], { env });

it("scores a vendor's model on its tool calls and answers", { timeout: 60_000 }, async () => {
  const where = [{ field: "merchant", op: "eq", value: "Hopalong Cabs" }];
  const server = await startModelServer(({ body }) => {
    const last = JSON.stringify(body.messages.at(-1));
    if (body.messages.at(-1).role === "tool") return `You paid Hopalong Cabs {{${/E\d+/.exec(last)}.count}} times.`;
    return last.includes("cab rides")
      ? { toolCalls: [{ name: "query", input: { where, measures: ["count"] } }] }
      : "I cannot say.";
  });
  onTestFinished(() => server.close());
  const { stdout } = await live(["--base-url", server.openaiUrl], { OPENAI_API_KEY: "sk-test" });
  expect(stdout).toContain("right how many cab rides");
  // The other two are those that the data cannot answer.
  expect(stdout).toContain("3 of 30 right");
});

it("asks for a key", async () => {
  await expect(live([], {})).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("ANTHROPIC_API_KEY") });
});
