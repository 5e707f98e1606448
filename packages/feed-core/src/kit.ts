// What our other packages share with this one. It is no part of the manual, and may change in any release.
export { MAX_BLOCKS } from "./document/limits.js";
export { type Breakdown, breakdownsOf } from "./page/breakdowns.js";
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
} from "./query/query-table.js";
export { EVIDENCE_TOOLS } from "./query/session/tool-definitions.js";
export { type DeclaredColumn, tableKit } from "./query/table-kit.js";
export { isPreparedData } from "./tables/prepared-data.js";
export { VERIFIER_VERSION } from "./verify/answer-checker.js";
export { describeCoverage } from "./verify/coverage.js";
