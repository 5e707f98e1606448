import { library, quickToStart } from "../../build/tsup-options.js";
import { tablesOnDemand } from "./tables-on-demand.js";

const command = quickToStart();

export default [
  library(["kit"], { dts: { entry: ["src/index.ts", "src/kit.ts"] } }),
  library(["index"], {
    ...command,
    esbuildPlugins: [tablesOnDemand, ...(command.esbuildPlugins ?? [])],
    dts: false,
    clean: false,
  }),
];
