import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measure, report } from "./measure.mjs";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { cwd });
const files = ["--doc", "examples/ci/boilers.feed.md", "--answer", "examples/ci/answers/north-boiler.md"];

const times = await measure({
  verify: () => node("packages/feed-cli/bin/feed.js", "verify", ...files),
  bare: () => node("-e", "0"),
});
report("feed verify, whole process / node -e 0", times.verify, times.bare, { atMost: 4 });
