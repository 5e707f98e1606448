import { library } from "../../build/tsup-options.js";

// These are hundreds of small files, slow to load, and partly ESM only, which Jest cannot require.
export default library(["index", "node", "testing"], { noExternal: [/^(character-entities|zod)/] });
