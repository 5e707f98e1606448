import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { EsbuildPlugin } from "../../build/third-party-notices.js";

const MODEL = /const data = ("[^"]*");/;

/**
 * Most of the bundle would be tables for encodings, which Node compiles at each start and UTF-8 never needs.
 * They become JSON files beside it, which the libraries require on first use.
 */
export const tablesOnDemand: EsbuildPlugin = {
  name: "tables-on-demand",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /iconv-lite.encodings.tables.*\.json$/ }, async ({ path }) => ({
      contents: await readFile(path),
      loader: "copy",
    }));
    onLoad({ filter: /jschardet.build.models.\w+\.bin\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const [declaration, model] = MODEL.exec(source) ?? [];
      if (!declaration) throw new Error(`${path} no longer holds its model as a string named data.`);
      const load = `const data = require("model:${basename(path, ".bin.js")}.json");`;
      return { contents: source.replace(declaration, "").replace("const raw =", `${load} $&`), pluginData: model };
    });
    onResolve({ filter: /^model:/ }, ({ path, pluginData }) => ({
      path: path.replace("model:", ""),
      namespace: "model",
      pluginData,
    }));
    onLoad({ filter: /./, namespace: "model" }, ({ pluginData }) => ({ contents: pluginData, loader: "copy" }));
  },
};
