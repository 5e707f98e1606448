import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measure, report } from "./measure.mjs";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const ANSWERS = ["north-boiler", "south-boiler", "price"];

// A variable such as NODE_EXTRA_CA_CERTS would slow both alike, which flatters the ratio.
const node = (...args) => execFileSync(process.execPath, args, { cwd, env: {} });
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
