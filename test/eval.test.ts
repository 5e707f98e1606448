import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const RUN = fileURLToPath(new URL("../eval/run.mjs", import.meta.url));

it("keeps every accuracy score within its floor", { timeout: 180_000 }, () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [RUN], { encoding: "utf8" });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^cited: .*caught \d/m);
  expect(status).toBe(0);
});
