import { commands, ENTRIES } from "./packages/cip-feed/tsup.config.js";
import { library } from "./tsup.base.js";

// An install from git gets the root package alone, so `prepare` bundles every package into it.
// The `paths` of tsconfig.json lead each package's name to its source.
const inUmbrella = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name.replace("cli/", ""), `packages/cip-feed/src/${name}.ts`]));

export default [
  library([], { entry: inUmbrella(ENTRIES), shims: true }),
  { ...commands, entry: inUmbrella(["cli/cip", "cli/feed"]), banner: { js: "#!/usr/bin/env node" } },
];
