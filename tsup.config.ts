import { bundleFeed } from "./build/feed-bundle.js";
import { portableCore } from "./build/portable.js";
import { browserScripts, library } from "./build/tsup-options.js";
import { cipCommand, ENTRIES } from "./packages/cip-feed/tsup.config.js";

// An install from git gets the root package alone, so `prepare` bundles every package into it.
// The `paths` of tsconfig.json lead each package's name to its source.
const inUmbrella = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name.replace("cli/", ""), `packages/cip-feed/src/${name}.ts`]));

export default [
  library([], {
    entry: inUmbrella(ENTRIES),
    shims: true,
    esbuildPlugins: [portableCore],
    onSuccess: () => bundleFeed(".", "dist"),
  }),
  browserScripts("packages/cip-feed/src/browser"),
  { ...cipCommand, entry: inUmbrella(["cli/cip"]), banner: { js: "#!/usr/bin/env node" } },
];
