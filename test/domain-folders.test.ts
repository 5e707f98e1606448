import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CIP, MockProvider } from "@cip/core";
import { afterAll, beforeAll, expect, it } from "vitest";

let root: string;
beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "cip-domains-"));
  for (const name of ["money", "health"]) {
    const domain = {
      system_prompt: `You know ${name}.`,
      private_fields: [`${name}_id`],
      prohibited_indicators: { [name]: [`${name} advice`] },
      redaction_message: `[no ${name}]`,
      escalations: [{ name, phrases: [`${name} crisis`], reply: `Get ${name} help.` }],
    };
    const scaffold = { id: name, version: "1", domain: name, display_name: name, description: name };
    await mkdir(join(root, name));
    await writeFile(join(root, name, "_domain.yaml"), JSON.stringify(domain));
    await writeFile(join(root, name, `${name}.yaml`), JSON.stringify(scaffold));
  }
});
afterAll(() => rm(root, { recursive: true }));

const replying = () => new MockProvider({ replies: ["Some money advice. Some health advice. Some tax advice."] });

it("applies every domain's escalations and private fields, then the selected one's rules", async () => {
  const provider = replying();
  const cip = await CIP.fromDirectory(root, provider);
  const { response } = await cip.run("hi", { scaffoldId: "money", dataContext: { health_id: "H-77" } });
  expect(response.content).toBe("[no money] Some health advice. Some tax advice.");
  expect(JSON.stringify(provider.requests)).not.toContain("H-77");
  expect((await cip.run("a health crisis", { scaffoldId: "money" })).response.content).toBe("Get health help.");
});

it("unites the caller's rules with the folder's", async () => {
  const config = { prohibitedIndicators: { tax: ["tax advice"] }, defaultScaffoldId: "health" };
  const whole = await CIP.fromConfig(
    { ...config, name: "mine", systemPrompt: "Help." },
    join(root, "health"),
    replying(),
  );
  const partial = await CIP.fromDirectory(root, replying(), { config });
  for (const cip of [whole, partial]) {
    expect((await cip.conversation().say("hi")).response.content).toBe("Some money advice. [no health] [no health]");
  }
});

it("refuses a bad rule at start-up", async () => {
  const loading = CIP.fromDirectory(root, replying(), { config: { regexGuardrailPolicies: { dose: "(" } } });
  await expect(loading).rejects.toThrow('The rule "dose"');
});

it("refuses an unknown default at start-up", async () => {
  const loading = CIP.fromDirectory(root, replying(), { config: { defaultScaffoldId: "helth" } });
  await expect(loading).rejects.toMatchObject({ code: "unknown_scaffold" });
});
