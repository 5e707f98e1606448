export { type DatabaseTableOptions, databaseTable } from "./database-table.js";
export { DatabaseError } from "./errors.js";
export type { SqlTableOptions } from "./options.js";
export { type SqlTable, sqlTable } from "./sql-table.js";
