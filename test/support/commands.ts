import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { root } from "./workspace.js";

interface RunOptions {
  input?: string | Uint8Array;
  cwd?: string;
  /** All of the environment beside PATH, so that no test meets a real key. */
  env?: Record<string, string>;
}

/** Runs one of the umbrella's built commands. It does not block, so a server in the test's process can answer. */
export function run(command: "cip" | "feed", args: string[], { input, cwd = root, env }: RunOptions = {}) {
  const bin = join(root, `packages/cip-feed/bin/${command}.js`);
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 28 };
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [bin, ...args], options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    // A command may refuse its input before it has read all of it.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** A new folder with these files, removed when the test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cip-feed-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
