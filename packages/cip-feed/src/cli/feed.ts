import { runFeed } from "@feed/cli";

await runFeed(process.argv, {
  createProvider: async (name, options) =>
    (await import("../providers/create-provider.js")).createProvider(name, options),
});
