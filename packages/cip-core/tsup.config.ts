import { library } from "../../build/tsup-options.js";

// The shims give the CommonJS build an import.meta.url, from which the optional re2 is looked up.
export default library(["index", "portable", "signals", "engagement", "kit"], { shims: true });
