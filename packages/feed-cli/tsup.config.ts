import { library, quickToStart } from "../../build/tsup-options.js";

export default [
  library(["kit"], { dts: { entry: ["src/index.ts", "src/kit.ts"] } }),
  library(["index"], { ...quickToStart(), dts: false, clean: false }),
];
