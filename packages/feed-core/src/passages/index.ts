export { evidenceFromSources, type SourcesOptions } from "./evidence-from-sources.js";
export type { Passage } from "./passage.js";
export { PassageIndex } from "./passage-index.js";
export { passagesOf } from "./passages-of.js";
export type { NamedSource, Source } from "./source.js";
