import { ProblemList, type ScaffoldProblem, throwFirstError } from "./problem.js";
import type { ContextField, Scaffold } from "./scaffold.js";
import { type ScaffoldFile, scaffoldFile } from "./scaffold-schema.js";
import { findBuriedGuardrails, judgeStrayKey } from "./stray-keys.js";
import { parseTree } from "./yaml/parse-tree.js";
import { readShape } from "./yaml/read-shape.js";
import { lineOf, type Tree } from "./yaml/tree.js";

/** Settings for reading a scaffold. */
export interface ParseScaffoldOptions {
  /** The name to give in errors. */
  readonly file?: string;
  /** Called for each part that was ignored or reshaped. */
  readonly onWarning?: (warning: ScaffoldProblem) => void;
}

/** Reads a scaffold from YAML text, or from an object with the same snake_case keys. The result is frozen. */
export function parseScaffold(source: string | object, options: ParseScaffoldOptions = {}): Scaffold {
  const problems = new ProblemList(options.file);
  const tree = parseTree(source, problems);
  const scaffold = tree && readScaffold(tree, problems);
  throwFirstError(problems.all);
  for (const warning of problems.all) options.onWarning?.(warning);
  return scaffold as Scaffold;
}

/** The scaffold in a tree. Gives nothing where it reports an error. */
export function readScaffold(tree: Tree, problems: ProblemList): Scaffold | undefined {
  const file = readShape(scaffoldFile, tree, { problems, onStrayKey: (stray) => judgeStrayKey(stray, problems) });
  if (!file) return undefined;
  findBuriedGuardrails(tree, "", problems);
  for (const key of ["context_accepts", "context_exports"] as const) {
    if (file[key]?.some((field) => !field.field_name && !field.field)) {
      problems.warn("empty_item", `An item of ${key} has no "field_name", and is left out.`, lineOf(tree, key));
    }
  }
  return problems.failed ? undefined : deepFreeze(withDefaults(file));
}

function withDefaults(file: ScaffoldFile): Scaffold {
  const { applicability, framing, reasoning_framework: reasoning, output_calibration: output, guardrails } = file;
  return {
    id: file.id,
    version: file.version,
    domain: file.domain,
    displayName: file.display_name,
    description: file.description,
    applicability: {
      tools: applicability?.tools ?? [],
      keywords: applicability?.keywords ?? [],
      intentSignals: applicability?.intent_signals ?? [],
    },
    framing: {
      role: framing?.role ?? "",
      perspective: framing?.perspective ?? "",
      tone: framing?.tone ?? "",
      toneVariants: framing?.tone_variants ?? {},
    },
    reasoningFramework: { ...reasoning, steps: reasoning?.steps ?? [] },
    domainKnowledgeActivation: file.domain_knowledge_activation ?? [],
    outputCalibration: {
      format: output?.format ?? "structured_narrative",
      formatOptions: output?.format_options ?? [],
      maxLengthGuidance: output?.max_length_guidance ?? "",
      mustInclude: output?.must_include ?? [],
      neverInclude: output?.never_include ?? [],
    },
    guardrails: {
      disclaimers: guardrails?.disclaimers ?? [],
      escalationTriggers: guardrails?.escalation_triggers ?? [],
      prohibitedActions: guardrails?.prohibited_actions ?? [],
    },
    contextAccepts: contextFields(file.context_accepts),
    contextExports: contextFields(file.context_exports),
    dataRequirements: (file.data_requirements ?? []).map(({ source_id, required }) => ({
      sourceId: source_id,
      required: required ?? false,
    })),
    tags: file.tags ?? [],
  };
}

function contextFields(fields: ScaffoldFile["context_accepts"]): ContextField[] {
  return (fields ?? []).flatMap(({ field_name, field, type, description }) => {
    const fieldName = field_name ?? field;
    return fieldName ? { fieldName, type: type ?? "", description: description ?? "" } : [];
  });
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}
