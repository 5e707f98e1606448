import { library } from "../../build/tsup-options.js";

export default library(["index"]);
