import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { EsbuildPlugin } from "./third-party-notices.js";

/**
 * Libraries that go into our own bundles, since they would break a user's. yaml's build for Node is CommonJS that
 * requires Node's modules, and an edge runtime's bundler finds no entry in the other two.
 */
export const INLINED_LIBRARIES = /^(?:yaml|porter2|fastest-levenshtein)$/;

export const portableYaml: EsbuildPlugin = {
  name: "portable-yaml",
  setup({ onResolve }) {
    onResolve({ filter: /^yaml$/ }, ({ importer }) => ({
      path: join(dirname(createRequire(importer).resolve("yaml/package.json")), "browser/index.js"),
      sideEffects: false,
    }));
  },
};

const NODE_ONLY = /[\\/]cip-feed[\\/]src[\\/](?:index\.ts$|cli[\\/])/;

/** Where all packages are bundled into one, `@cip/core` is its portable entry, except in what only Node runs. */
export const portableCore: EsbuildPlugin = {
  name: "portable-core",
  setup({ onResolve }) {
    onResolve({ filter: /^@cip\/core$/ }, ({ importer }) =>
      NODE_ONLY.test(importer) ? undefined : { path: join(process.cwd(), "packages/cip-core/src/portable.ts") },
    );
  },
};
