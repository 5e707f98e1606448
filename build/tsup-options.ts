import type { Options } from "tsup";
import { type EsbuildPlugin, thirdPartyNotices } from "./third-party-notices.js";

/** Builds the named files of a package's `src/` as ESM and CommonJS entries that share their chunks. */
export function library(entries: readonly string[], overrides: Options = {}): Options {
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    format: ["esm", "cjs"],
    target: "node20",
    dts: { resolve: [/^@cip-feed\/text/] },
    splitting: true,
    // With this, Rollup turns the chunks into CommonJS. Without it Sucrase does, which breaks class fields.
    treeshake: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    esbuildPlugins: [thirdPartyNotices],
    ...overrides,
  };
}

/** jschardet also guesses a text's language. Nothing here reads that guess, and it inflates 23 MB of models. */
const withoutLanguageGuess: EsbuildPlugin = {
  name: "without-language-guess",
  setup({ onLoad }) {
    onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_data, results) => results;",
    }));
  },
};

const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** For the `feed` command, whose dependencies take longer to find and load than its work takes. Vendors' SDKs stay out. */
export function quickToStart(firstLine = ""): Options {
  return {
    noExternal: [/^(?!@anthropic-ai\/|openai$)/],
    minify: true,
    shims: true,
    esbuildPlugins: [withoutLanguageGuess, thirdPartyNotices],
    banner: ({ format }) => (format === "esm" ? { js: firstLine + REQUIRE } : {}),
  };
}
