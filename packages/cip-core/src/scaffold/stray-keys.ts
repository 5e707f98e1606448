import type { ProblemList } from "./problem.js";
import { closestName, foldName } from "./spelling.js";
import type { StrayKey } from "./yaml/read-shape.js";
import { isAnchorHolder, isEmpty, type Tree } from "./yaml/tree.js";

const TOP = "at the top level, with no indentation";

/** Keys whose loss would weaken an answer's limits, with where each belongs. */
const PROTECTIVE: ReadonlyMap<string, string> = new Map([
  ["guardrails", ""],
  ["disclaimers", "guardrails"],
  ["escalation_triggers", "guardrails"],
  ["prohibited_actions", "guardrails"],
  ["must_include", "output_calibration"],
  ["never_include", "output_calibration"],
  ["data_requirements", ""],
]);

/** Keys that mean one thing only. Common words such as `description` and `type` are left out. */
const HOMES: ReadonlyMap<string, string> = new Map([
  ...PROTECTIVE,
  ...homes("", "applicability framing reasoning_framework domain_knowledge_activation output_calibration"),
  ...homes("", "context_accepts context_exports tags"),
  ...homes("applicability", "tools keywords intent_signals"),
  ...homes("framing", "role perspective tone tone_variants"),
  ...homes("reasoning_framework", "steps"),
  ...homes("output_calibration", "format_options max_length_guidance"),
]);

/** Other words for a key. One counts as a slip only where the key itself is absent. */
const OTHER_WORDS: Readonly<Record<string, RegExp>> = {
  guardrails: /guard|rails|disclaim|prohibit|forbid|^(safety|restrictions|safetyrules)$/,
  disclaimers: /disclaim|caveat|warning|notice/,
  escalation_triggers: /escalat|trigger/,
  prohibited_actions: /prohibit|forbid|banned|disallow|never|^(donot|dont|mustnot|actions)/,
  never_include: /never|exclu|forbid|notinclude|^avoid/,
  must_include: /^(always)?includes?$/,
  intent_signals: /^(intents?|signals?)$/,
  output_calibration: /^(output|calibration)$/,
  reasoning_framework: /^(reasoning|framework)$/,
  domain_knowledge_activation: /^(domain)?knowledge$/,
  max_length_guidance: /^(maxlength|length|lengthguidance)$/,
  display_name: /^(name|title)$/,
};

/** Rules that only a `_domain.yaml` can hold. */
const DOMAIN_RULES = [
  "prohibited_indicators",
  "regex_guardrail_policies",
  "private_fields",
  "personal_data",
  "escalations",
  "allow_relaxation",
];

/** Guardrails that were indented into the block of text above them. */
const SWALLOWED =
  /\b(guardrails(?=:\s+disclaimers:)|(?:escalation_triggers|prohibited_actions|must_include|never_include|data_requirements)(?=:\s+(?:- |\[)))/;
/** Bounds the work for each stray key. */
const MOST_SIBLINGS = 100;

function homes(section: string, keys: string): [string, string][] {
  return keys.split(" ").map((key) => [key, section]);
}

/** A slip for a known key, or a guardrail in the wrong place, is an error. Any other key is the author's own. */
export function judgeStrayKey(stray: StrayKey, problems: ProblemList): void {
  const { entry, path, kept } = stray;
  const name = `"${entry.key}"${path && ` in ${path}`}`;
  const meant = intendedKey(stray);
  const moved = closestName(entry.key, (kept ? PROTECTIVE : HOMES).keys());
  if (meant) {
    problems.error("unknown_key", `Unknown key ${name}. Did you mean "${meant}"?`, entry.line);
  } else if (moved && HOMES.get(moved) !== path) {
    problems[PROTECTIVE.has(moved) ? "error" : "warn"]("misplaced_key", misplaced(moved), entry.line);
  } else if (!kept && closestName(entry.key, DOMAIN_RULES)) {
    problems.error("misplaced_key", `${name} has no effect in a scaffold. Move it to _domain.yaml.`, entry.line);
  } else if (path === "guardrails" && absentKeys(stray).length > 0 && !isEmpty(entry.value)) {
    problems.error(
      "unknown_key",
      `Unknown key ${name}, which would not be enforced. Use ${stray.known.join(", ")}.`,
      entry.line,
    );
  } else if (!kept && !entry.value.anchored) {
    problems.warn("ignored_key", `${name} is not a scaffold key, and has no effect.`, entry.line);
  }
}

function intendedKey(stray: StrayKey): string | undefined {
  if (isAnchorHolder(stray.entry)) return undefined;
  const absent = absentKeys(stray);
  const candidates = stray.known.filter((key) => absent.includes(key) || PROTECTIVE.has(key));
  const folded = foldName(stray.entry.key);
  // Under guardrails, "escalations" is more likely to stand for "escalation_triggers".
  const isDomainRule = stray.path === "" && DOMAIN_RULES.includes(stray.entry.key);
  const isMoved = HOMES.has(stray.entry.key) || isDomainRule;
  return closestName(stray.entry.key, candidates) ?? absent.find((key) => !isMoved && OTHER_WORDS[key]?.test(folded));
}

function absentKeys({ known, parent }: StrayKey): string[] {
  const filled = parent.entries.slice(0, MOST_SIBLINGS).filter(({ value }) => !isEmpty(value));
  const present = filled.map(({ key }) => mainSpelling(key));
  return known.filter((key) => !present.includes(mainSpelling(key)));
}

function mainSpelling(key: string): string {
  return key === "field" ? "field_name" : key;
}

/** Finds guardrails that wrong indentation has buried inside a text, a tone or one of the author's own keys. */
export function findBuriedGuardrails(tree: Tree, path: string, problems: ProblemList): void {
  if (problems.failed || (tree.anchored && !HOMES.has(path.split(".")[0] ?? ""))) return;
  if (tree.kind === "scalar") {
    const key = SWALLOWED.exec(tree.text)?.[1];
    if (key) problems.error("misplaced_key", `${misplaced(key)} It is part of the text of ${path}.`, tree.line);
    return;
  }
  if (tree.kind === "list") {
    for (const item of tree.items) findBuriedGuardrails(item, path, problems);
    return;
  }
  for (const { key, line, value } of tree.entries) {
    const isBuried = PROTECTIVE.has(key) && PROTECTIVE.get(key) !== path;
    if (!isBuried) findBuriedGuardrails(value, path ? `${path}.${key}` : key, problems);
    else if (!value.anchored) problems.error("misplaced_key", misplaced(key), line);
  }
}

function misplaced(key: string): string {
  const home = HOMES.get(key);
  return `"${key}" has no effect here. It belongs ${home ? `indented under "${home}"` : TOP}.`;
}
