import type { Options } from "tsup";
import { INLINED_LIBRARIES, portableYaml } from "./portable.js";
import { thirdPartyNotices } from "./third-party-notices.js";

/** Builds the named files of a package's `src/` as ESM and CommonJS entries that share their chunks. */
export function library(entries: readonly string[], overrides: Options = {}): Options {
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    format: ["esm", "cjs"],
    target: "node20",
    dts: true,
    splitting: true,
    // With this, Rollup turns the chunks into CommonJS. Without it Sucrase does, which breaks class fields.
    treeshake: { moduleSideEffects: false },
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    ...overrides,
    noExternal: [INLINED_LIBRARIES, ...(overrides.noExternal ?? [])],
    esbuildPlugins: [portableYaml, ...(overrides.esbuildPlugins ?? []), thirdPartyNotices],
  };
}

/** The scripts that we put into pages of our own, each with all that it imports. */
export function browserScripts(folder: string): Options {
  return {
    entry: [`${folder}/*.ts`],
    outDir: "browser",
    format: "iife",
    outExtension: () => ({ js: ".js" }),
    platform: "browser",
    target: "es2023",
    noExternal: [/./],
    minify: true,
    clean: true,
    silent: true,
    esbuildPlugins: [thirdPartyNotices],
  };
}
