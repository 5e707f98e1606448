export { addDataOptions, type DataFlags, type LoadedData, loadData } from "./kit/data-options.js";
export { addDatabaseOptions, type DatabaseFlags, loadDatabase } from "./kit/database-options.js";
export { printable } from "./kit/printable.js";
export { readSources } from "./kit/read-sources.js";
export { runProgram } from "./kit/run-program.js";
export { warn } from "./kit/warn.js";
export { writeOutput } from "./kit/write-output.js";
