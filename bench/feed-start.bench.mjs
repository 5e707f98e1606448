import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measure, report } from "./measure.mjs";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const ANSWERS = ["north-boiler", "south-boiler", "price"];

// A variable such as NODE_EXTRA_CA_CERTS would slow both alike, which flatters the ratio.
function node(...args) {
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env: {} });
  // One of the answers is wrong, and exits with 1.
  if (status > 1 || stderr.length > 0) throw new Error(String(stderr));
}
let runs = 0;
const verify = () => {
  const answer = `examples/ci/answers/${ANSWERS[runs++ % ANSWERS.length]}.md`;
  node("packages/cip-feed/bin/feed.js", "verify", "--doc", "examples/ci/boilers.feed.md", "--answer", answer);
};
const times = await measure({
  verify,
  bare: () => node("-e", "0"),
});
report("feed verify, whole process / node -e 0", times.verify, times.bare, { atMost: 4 });
