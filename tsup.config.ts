import { portableCore } from "./build/portable.js";
import { browserScripts, library, quickToStart } from "./build/tsup-options.js";
import { commands, ENTRIES } from "./packages/cip-feed/tsup.config.js";

// An install from git gets the root package alone, so `prepare` bundles every package into it.
// The `paths` of tsconfig.json lead each package's name to its source.
const inUmbrella = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name.replace("cli/", ""), `packages/cip-feed/src/${name}.ts`]));

const SHEBANG = "#!/usr/bin/env node\n";

export default [
  library([], { entry: inUmbrella(ENTRIES), shims: true, esbuildPlugins: [portableCore] }),
  browserScripts("packages/cip-feed/src/browser"),
  { ...commands, entry: inUmbrella(["cli/cip"]), banner: { js: SHEBANG }, clean: false },
  library([], { ...commands, entry: inUmbrella(["cli/feed"]), ...quickToStart(SHEBANG), clean: false }),
];
