import { library } from "../../build/tsup-options.js";

// The last entry gives the verifier chunks of its own, so that a bundle of `verify` alone leaves the rest out.
export default library(["index", "node", "testing", "kit", "verify/index"], {
  dts: { entry: ["src/index.ts", "src/node.ts", "src/testing.ts", "src/kit.ts"] },
  // zod is hundreds of small files, slow to load, and character-entities is ESM only, which Jest cannot require.
  noExternal: [/^(character-entities|zod)/],
});
