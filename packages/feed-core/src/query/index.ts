export type { Catalogue, CatalogueColumn, CatalogueTable } from "./catalogue-types.js";
export { checkAgainstData, type DataCheck, type DataCheckOptions, type Mismatch } from "./check-against-data.js";
export type { QueryCondition, QueryInput } from "./query-input.js";
export type {
  ColumnInfo,
  ExternalTable,
  Operand,
  QueryTable,
  Scan,
  ScanResult,
  TableContext,
  TableInfo,
  Test,
} from "./query-table.js";
export { EvidenceSession } from "./session/evidence-session.js";
export type {
  EvidenceSessionOptions,
  EvidenceTool,
  OpeningOptions,
  QueryOutcome,
  RecordedCall,
} from "./session/session-types.js";
export { EVIDENCE_TOOLS } from "./session/tool-definitions.js";
export { type DeclaredColumn, tableKit } from "./table-kit.js";
