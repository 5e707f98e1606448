import { library } from "../../tsup.base.js";

const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

export default [
  library(["kit"], { dts: { entry: ["src/index.ts", "src/kit.ts"] } }),
  // Finding and loading the dependencies' files would take longer than the command's work, so they are bundled.
  library(["index"], {
    noExternal: [/./],
    dts: false,
    clean: false,
    shims: true,
    banner: ({ format }) => (format === "esm" ? { js: REQUIRE } : {}),
  }),
];
