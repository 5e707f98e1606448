// The entry for Node: the portable one, with the loaders of folders and a `CIP` that can use them.
export { CIP, type DirectoryOptions } from "./node/cip.js";
export { type LintReport, lintScaffoldDirectory } from "./node/lint-directory.js";
export { loadScaffoldDirectory } from "./node/load-directory.js";
export { type DomainDirectory, loadDomainDirectory } from "./node/load-domain-directory.js";
export * from "./portable.js";
