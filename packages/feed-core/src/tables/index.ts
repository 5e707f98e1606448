export type { ColumnDescription, ColumnDescriptions } from "./column-descriptions.js";
export { describeColumns } from "./describe-columns.js";
export { evidenceFromData } from "./evidence-from-data.js";
export type { EvidenceOptions, PrepareOptions } from "./options.js";
export { prepareData, prepareDataAsync } from "./prepare-data.js";
export type { PreparedData } from "./prepared-data.js";
