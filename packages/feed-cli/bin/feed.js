#!/usr/bin/env node
// CommonJS, since Node takes several milliseconds to start its loader of ES modules.
const { runFeed } = require("../dist/index.cjs");

// Where cip-feed is installed too, either package's `feed` may be the one on the path, so this one borrows its providers.
async function createProvider(name, options) {
  const umbrella = await import("cip-feed").catch((cause) => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new Error(
      'tag calls a model, which needs the cip-feed package. Install it, or use "feed prompt" and "feed build".',
    );
  });
  return umbrella.createProvider(name, options);
}

runFeed(process.argv, { createProvider });
