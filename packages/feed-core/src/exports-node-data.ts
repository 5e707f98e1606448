export type { DataFormat, ReadDataOptions } from "./node/data/options.js";
export { readData } from "./node/data/read-data.js";
