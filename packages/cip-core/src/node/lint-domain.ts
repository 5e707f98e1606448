import type { SafetyRules } from "../domain/safety-rules.js";
import { CipError } from "../errors.js";
import { EscalationSet } from "../safety/rules/escalation-set.js";
import { RuleSet } from "../safety/rules/rule-set.js";
import { ProblemList, type ScaffoldProblem } from "../scaffold/problem.js";
import { lineOf } from "../scaffold/yaml/tree.js";
import type { DomainSource } from "./read-domain-files.js";

/** A phrase or a pattern as a set of rules of its own, with its place in the file. */
interface LoneRule {
  readonly rules: SafetyRules;
  readonly path: readonly string[];
}

/** The problems of a domain file beyond its shape. Compiling stops at a fault, so each rule is compiled alone. */
export function lintDomain({ settings, file, tree }: DomainSource): ScaffoldProblem[] {
  const problems = new ProblemList(file);
  if (!settings.systemPrompt)
    problems.warn("no_system_prompt", "There is no system_prompt, so an outer or a neutral one is used.", 1);
  for (const { rules, path } of loneRules(settings)) {
    try {
      new RuleSet(rules);
      new EscalationSet(rules.escalations);
    } catch (error) {
      if (!(error instanceof CipError)) throw error;
      problems.error(error.code, error.message, lineOf(tree, ...path));
    }
  }
  return problems.all;
}

function* loneRules(all: SafetyRules): Generator<LoneRule> {
  for (const [name, phrases] of Object.entries(all.prohibitedIndicators ?? {})) {
    for (const phrase of phrases)
      yield { rules: { prohibitedIndicators: { [name]: [phrase] } }, path: ["prohibited_indicators", name, phrase] };
  }
  for (const phrase of all.allowedPhrases ?? [])
    yield { rules: { allowedPhrases: [phrase] }, path: ["allowed_phrases", phrase] };
  for (const [name, pattern] of Object.entries(all.regexGuardrailPolicies ?? {}))
    yield { rules: { regexGuardrailPolicies: { [name]: pattern } }, path: ["regex_guardrail_policies", name] };
  for (const escalation of all.escalations ?? []) {
    const { name } = escalation;
    for (const key of ["phrases", "patterns"] as const) {
      for (const text of escalation[key] ?? []) {
        // A missing reply was reported with the file's shape.
        const lone = { name, reply: "Any reply.", [key]: [text] };
        yield { rules: { escalations: [lone] }, path: ["escalations", name, key, text] };
      }
    }
  }
}
