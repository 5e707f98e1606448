export { evidenceFromData } from "./evidence-from-data.js";
export type { EvidenceOptions } from "./options.js";
