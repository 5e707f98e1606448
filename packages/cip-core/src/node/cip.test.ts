import { expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/commands.js";
import { scaffoldHead } from "../../../../test/support/scaffolds.js";
import { CIP } from "./cip.js";

const config = { name: "any", systemPrompt: "Help.", defaultScaffoldId: "budget" };

it('takes the provider "mock" by name, and says how to give a vendor', async () => {
  const folder = scratchFolder({ "budget.yaml": scaffoldHead() });
  const cip = await CIP.fromConfig(config, folder, "mock");
  expect((await cip.run("hello")).response.content).toBe("This is a mock reply.");
  await expect(CIP.fromConfig(config, folder, "openai" as never)).rejects.toThrow("createProvider(name)");
});
