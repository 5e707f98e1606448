export { evidenceFromData } from "./evidence/evidence-from-data.js";
export type { EvidenceOptions } from "./evidence/options.js";
