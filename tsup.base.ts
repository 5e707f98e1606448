import type { Options } from "tsup";

/** Builds the named files of a package's `src/` as ESM and CommonJS entries that share their chunks. */
export function library(entries: readonly string[], overrides: Options = {}): Options {
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    format: ["esm", "cjs"],
    target: "node20",
    dts: true,
    splitting: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}
