// Runs every benchmark, or those named as arguments, each in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const SUFFIX = ".bench.mjs";
// What a user waits or pays for comes first.
const LEADING = ["answer", "feed-start"];
const found = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(SUFFIX))
  .map((name) => name.slice(0, -SUFFIX.length));
const all = [...new Set([...LEADING, ...found])];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(", ")}. There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}. Each row is ours / peer = ratio.`,
);
for (const name of wanted) {
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", name + SUFFIX], {
    cwd: import.meta.dirname,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
