// The main job, as three shell commands would run it, and then a wrong figure being caught.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));
mkdirSync(".demo", { recursive: true });

function run(command, args, { expect = 0, saveAs } = {}) {
  const shown = args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ");
  console.log(`\n$ ${command} ${shown}${saveAs ? ` | tee ${saveAs}` : ""}`);
  const bin = `packages/cip-feed/bin/${command}.js`;
  const { status, stdout } = spawnSync(process.execPath, [bin, ...args], {
    stdio: ["ignore", saveAs ? "pipe" : "inherit", "inherit"],
  });
  if (saveAs) {
    writeFileSync(saveAs, stdout);
    process.stdout.write(stdout);
  }
  if (status !== expect) throw new Error(`${command} exited with ${status}, not ${expect}.`);
  if (status !== 0) console.log(`(exit ${status})`);
}

const ask = ["ask", "where is my money going?", "--data", "examples/data/transactions.csv", "--provider", "offline"];
run("cip", [...ask, "-o", ".demo/answer.md"], { saveAs: ".demo/answer.txt" });
run("feed", ["validate", ".demo/answer.md"]);
run("feed", ["verify", "--doc", ".demo/answer.md", "--answer", ".demo/answer.txt"]);

const answer = readFileSync(".demo/answer.txt", "utf8");
const [right] = answer.match(/\d+\.\d\d/);
const wrong = (Number(right) + 100).toFixed(2);
writeFileSync(".demo/wrong.txt", answer.replace(right, wrong));
console.log(`\nNow the same answer with ${right} changed to ${wrong}:`);
run("feed", ["verify", "--doc", ".demo/answer.md", "--answer", ".demo/wrong.txt"], { expect: 1 });

run("feed", ["render", ".demo/answer.md", "-o", ".demo/answer.html"]);
console.log("\nOpen .demo/answer.html to see the page that a customer or an auditor would get.");
