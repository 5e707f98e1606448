// The main job: a narrow question, a follow-up, a wrong figure withheld, and the check back to the data.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundledScaffolds, CIP, GroundedCIP, MockProvider, offline } from "cip-feed";
import { readData } from "cip-feed/node";

process.chdir(join(import.meta.dirname, ".."));
mkdirSync(".demo", { recursive: true });

const DATA = "examples/data/transactions.csv";
const dataContext = await readData(DATA);

async function assistant(provider) {
  const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), provider);
  return new GroundedCIP(cip, { now: "2026-06-30" });
}

function show({ input, plainContent, figures, removed }) {
  console.log(`\n> ${input}\n${plainContent.split("\n\n---")[0]}`);
  for (const { text, receipt } of figures.filter((figure) => /\d\.\d\d/.test(figure.text))) {
    console.log(`  receipt for ${text}: ${receipt}`);
  }
  for (const { text, reason } of removed) console.log(`  for your log, withheld "${text}": ${reason}`);
}

function feed(args, expected = 0) {
  console.log(`\n$ feed ${args.join(" ")}`);
  const { status, stdout, stderr } = spawnSync(process.execPath, ["packages/cip-feed/bin/feed.js", ...args], {
    encoding: "utf8",
  });
  if (status !== expected) throw new Error(`feed exited with ${status}, not ${expected}. ${stderr}`);
  // One changed row moves every total and share that it is part of.
  const findings = stdout.trim().split("\n\n");
  console.log((findings.length > 2 ? [findings[0], "…", findings.at(-1)] : findings).join("\n"));
  if (status !== 0) console.log(`(exit ${status})`);
}

console.log("1. A narrow question and a follow-up. No key is needed.");
const chat = (await assistant(offline())).conversation();
const first = await chat.say("how much did I spend on groceries in March?", { dataContext });
show(first);
show(await chat.say("and in April?"));

console.log("\n2. A scripted model gives one right figure, and insists on a wrong one.");
const model = new MockProvider({ replies: ["You spent $8,700.00 on rent. You spent $731.55 on dining."] });
const checked = await (await assistant(model)).run("what did I spend on rent and dining?", { dataContext });
show(checked);

console.log("\n3. Anyone can check the first answer again, back to the data. It fails once a March row is changed.");
writeFileSync(".demo/answer.md", first.document.render("md"));
feed(["verify", "--doc", ".demo/answer.md", "--data", DATA]);
writeFileSync(".demo/changed.csv", readFileSync(DATA, "utf8").replace(/^(2026-03-.*,Groceries,)-[\d.]+/m, "$1-1.00"));
feed(["verify", "--doc", ".demo/answer.md", "--data", ".demo/changed.csv"], 1);

const overview = await chat.say("where is my money going?");
writeFileSync(".demo/answer.html", overview.document.render("html"));
console.log("\nOpen .demo/answer.html to see the page that a customer or an auditor would get.");
