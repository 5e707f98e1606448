export type { DataFormat, ReadDataOptions } from "./options.js";
export { readData } from "./read-data.js";
