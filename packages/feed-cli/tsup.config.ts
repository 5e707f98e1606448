import { bundleFeed } from "../../build/feed-bundle.js";
import { library } from "../../build/tsup-options.js";

export default library(["index", "kit"], { shims: true, onSuccess: () => bundleFeed("../..", "dist") });
