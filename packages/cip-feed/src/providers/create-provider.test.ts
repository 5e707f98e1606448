import { expect, it } from "vitest";
import { startModelServer } from "../../../../test/support/model-server.js";
import { createProvider } from "./create-provider.js";

it("knows the provider mock", () => expect(createProvider("Mock").name).toBe("mock"));

it("offers a vendor tools before its SDK is loaded, and none once its server has rejected them", async ({
  onTestFinished,
}) => {
  const server = await startModelServer({ status: 400, error: { message: "gemma2 does not support tools" } });
  onTestFinished(() => server.close());
  const provider = createProvider("openai", { baseUrl: server.openaiUrl, apiKey: "key", model: "gemma2" });
  expect(provider).toMatchObject({ model: "gemma2", takesTools: true });
  const tools = [{ name: "total", description: "Adds up.", inputSchema: { type: "object" } }];
  await expect(provider.generate({ system: "", messages: [], maxTokens: 9, tools })).rejects.toThrow(
    "cannot call tools",
  );
  expect(provider.takesTools).toBe(false);
});
