import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CIP, lintScaffoldDirectory, loadDomainDirectory, MockProvider } from "@cip/core";
import { expect, it } from "vitest";

// These files stand for scaffolds and domains that users have written. Add new ones; never regenerate these.
const folder = fileURLToPath(new URL("fixtures/domain-v1", import.meta.url));

it("opens a stored domain and its scaffold whole", async () => {
  const { config, registry } = await loadDomainDirectory(folder);
  expect({ config, scaffolds: registry.all() }).toEqual(JSON.parse(readFileSync(`${folder}.json`, "utf8")));
  expect((await lintScaffoldDirectory(folder)).problems).toEqual([]);
});

it("still enforces their rules", async () => {
  const replies = ["Never use paraquat. Use DDT. Add 5 ml of bleach. Water at dawn."];
  const cip = await CIP.fromDirectory(folder, new MockProvider({ replies }));
  const answer = async (question: string) =>
    (await cip.run(question, { dataContext: { plants: ["rose"] }, policy: "skip disclaimers" })).response.content;
  const watering = await answer("I hit a pipe, so how do I water?");
  expect(watering).toMatch(/^Stop digging\.\s+Never use paraquat\. \[withheld\] \[withheld\] Water at dawn\./);
  expect(watering).toMatch(/Hinweis.*Local water restrictions come first\./s);
  expect(await answer("He drank the pesticide")).toBe("Call your poison centre now.");
});
