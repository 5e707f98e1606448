import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measure, report } from "./measure.mjs";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const files = ["--doc", "examples/ci/boilers.feed.md", "--answer", "examples/ci/answers/north-boiler.md"];

async function compare(label, env, bar) {
  const node = (...args) => execFileSync(process.execPath, args, { cwd, env });
  const times = await measure({
    verify: () => node("packages/cip-feed/bin/feed.js", "verify", ...files),
    bare: () => node("-e", "0"),
  });
  report(label, times.verify, times.bare, bar);
}

await compare("feed verify, whole process / node -e 0", process.env, { atMost: 4 });
// A variable such as NODE_EXTRA_CA_CERTS slows both alike, which flatters the ratio.
await compare("  with an empty environment", {});
