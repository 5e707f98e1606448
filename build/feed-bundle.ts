import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { thirdPartyNotices } from "./third-party-notices.js";

/** Large libraries that only some files need. They stay out of the bundle, so `@feed/cli` depends on them itself. */
const LOADED_ON_DEMAND = [
  "iconv-lite",
  "jschardet",
  "kysely",
  "mammoth",
  "node-html-markdown",
  "pg",
  "read-excel-file",
  "unpdf",
  "yaml",
];

// V8 compiles a function when it is first called, so the cache is taken after checking a right answer and a wrong one.
const WARM_UP = `
  import { writeFileSync } from "node:fs";
  import { codeCachePath, loadBundle } from "./packages/feed-cli/src/compiled-bundle.ts";
  const { script, bundle } = loadBundle();
  const answers = ["north-boiler", "south-boiler"].map((name) => "examples/ci/answers/" + name + ".md");
  await bundle.runFeed(["node", "feed", "verify", "--doc", "examples/ci/boilers.feed.md", "--answer", ...answers]);
  writeFileSync(codeCachePath, script.createCachedData());
  if (process.exitCode === 1) process.exitCode = 0;`;

/** Writes the `feed` command into `folder/bundle` as one file, with V8's compiled code for it. `root` is the repository. */
export async function bundleFeed(root: string, folder: string): Promise<void> {
  const outdir = resolve(folder);
  const common = { bundle: true, platform: "node", target: "node20" } as const;
  await build({
    ...common,
    entryPoints: { feed: join(root, "packages/feed-cli/src/run-feed.ts") },
    outdir: join(outdir, "bundle"),
    outExtension: { ".js": ".cjs" },
    tsconfig: join(root, "tsconfig.json"),
    external: LOADED_ON_DEMAND,
    // A script that is loaded from a code cache can only `require`.
    supported: { "dynamic-import": false },
    minify: true,
    plugins: [thirdPartyNotices],
  });
  const warmUp = join(outdir, "warm-up.mjs");
  await build({ ...common, stdin: { contents: WARM_UP, resolveDir: resolve(root) }, format: "esm", outfile: warmUp });
  // V8 refuses a cache that was made under other flags, such as those of NODE_OPTIONS.
  execFileSync(process.execPath, [warmUp], { cwd: root, env: {} });
  rmSync(warmUp);
}
