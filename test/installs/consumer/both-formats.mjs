import assert from "node:assert/strict";
import { createRequire } from "node:module";

const loaders = { import: (name) => import(name), require: createRequire(import.meta.url) };
const builds = [await loaders.import("cip-feed"), loaders.require("cip-feed")];

for (const [format, load] of Object.entries(loaders)) {
  const { bundledScaffolds, CIP, createProvider, GroundedCIP, parse, verify } = await load("cip-feed");
  const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), createProvider("offline"));
  const answer = await new GroundedCIP(cip).run("where is my money going?", {
    dataContext: { Rent: 2410.2, Food: 100.3 },
  });
  assert.match(answer.response.content, /2,?410\.20/);

  const { readData, readSource } = await load("cip-feed/node");
  assert.equal((await readData("statement.xlsx")).length, 4);
  assert.match((await readSource("terms.pdf")).text, /wire transfer/);
  assert.ok(JSON.stringify(await readData("transactions.csv")).includes("Rent"));

  for (const entry of ["openai", "mcp", "redis", "signals", "engagement", "testing", "web"])
    assert.notDeepEqual(Object.keys(await load(`cip-feed/${entry}`)), []);
  const { anthropic } = await load("cip-feed/anthropic");
  for (const { CipError, FeedError } of builds) {
    assert.throws(anthropic, (error) => error instanceof CipError && !(error instanceof FeedError));
    assert.throws(
      () => parse("plain text"),
      (error) => error instanceof FeedError,
    );
  }
  console.log(format, verify(answer.response.content, parse(answer.document.render("html"))).passed);
}
