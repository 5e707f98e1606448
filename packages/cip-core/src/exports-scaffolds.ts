export { domainJsonSchema } from "./domain/domain-file.js";
export { type LintOptions, type LintReport, lintScaffoldDirectory } from "./domain/lint-directory.js";
export { type DomainDirectory, loadDomainDirectory } from "./domain/load-domain-directory.js";
export { omitPrivateFields } from "./domain/private-fields.js";
export { detectPolicyConflicts, type PolicyConflict } from "./policy/conflicts.js";
export { ConstraintParser, type ParsedPolicy, type ParsePolicyOptions } from "./policy/constraint-parser.js";
export type { PolicySettings } from "./policy/policy-settings.js";
export { BUILTIN_PRESETS, PresetRegistry } from "./policy/presets.js";
export type { ParsedConstraint } from "./policy/read-clause.js";
export { RunPolicy } from "./policy/run-policy.js";
export type { AssembledPrompt, PromptRequest } from "./prompt/assemble-prompt.js";
export { loadScaffoldDirectory } from "./scaffold/load-directory.js";
export { type ParseScaffoldOptions, parseScaffold } from "./scaffold/parse-scaffold.js";
export type { ScaffoldProblem } from "./scaffold/problem.js";
export { ScaffoldRegistry } from "./scaffold/registry.js";
export { scaffoldJsonSchema } from "./scaffold/scaffold-schema.js";
export { ScaffoldEngine, type ScaffoldEngineOptions } from "./selection/scaffold-engine.js";
export type {
  LayerScores,
  ScaffoldScore,
  Selection,
  SelectionContext,
  SelectionMode,
  SelectionParams,
  SelectionRequest,
} from "./selection/selection.js";
