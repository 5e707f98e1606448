#!/usr/bin/env node
import { runFeed } from "@feed/cli";

void runFeed(process.argv, {
  createProvider: async (name, options) =>
    (await import("../providers/create-provider.js")).createProvider(name, options),
});
