import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import type * as Bundle from "./run-feed.js";

const bundlePath = fileURLToPath(new URL("bundle/feed.cjs", import.meta.url));

/** Where the build leaves V8's compiled code for the bundle. It serves only the Node that made it. */
export const codeCachePath = `${bundlePath}.${process.version}-${process.platform}-${process.arch}.cache`;

/**
 * Loads the whole command, which the build made one file of. Compiling it takes longer than checking an answer does,
 * and Node 20 has no compile cache of its own.
 */
export function loadBundle(): { readonly script: Script; readonly bundle: typeof Bundle } {
  const script = new Script(`(function (module, require, __filename) {${readFileSync(bundlePath, "utf8")}\n})`, {
    filename: bundlePath,
    cachedData: existsSync(codeCachePath) ? readFileSync(codeCachePath) : undefined,
  });
  const module = { exports: {} as typeof Bundle };
  script.runInThisContext()(module, createRequire(bundlePath), bundlePath);
  return { script, bundle: module.exports };
}
