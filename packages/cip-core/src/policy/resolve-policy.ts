import type { CipWarning } from "../errors.js";
import { conflictsAmong, type PolicyConflict } from "./conflicts.js";
import { ConstraintParser } from "./constraint-parser.js";
import type { PresetRegistry } from "./presets.js";
import { RunPolicy } from "./run-policy.js";

/** A request's policy in the form that the pipeline uses. */
export interface ResolvedPolicy {
  readonly policy: RunPolicy;
  readonly unrecognized: readonly string[];
  readonly warnings: readonly CipWarning[];
}

const EMPTY = new RunPolicy();

/** Reads a policy given in words, and checks one given as an object. */
export function resolvePolicy(given: RunPolicy | string | undefined, presets?: PresetRegistry): ResolvedPolicy {
  if (given == null) return { policy: EMPTY, unrecognized: [], warnings: [] };
  if (typeof given !== "string") {
    const policy = given instanceof RunPolicy ? given : new RunPolicy(given);
    return { policy, unrecognized: [], warnings: [] };
  }
  const { policy, parsed, unrecognized } = ConstraintParser.parse(given, { presets });
  const warnings = [...unrecognized.map(unrecognizedWarning), ...conflictsAmong(parsed).map(conflictWarning)];
  return { policy, unrecognized, warnings };
}

function unrecognizedWarning(clause: string): CipWarning {
  return {
    code: "unrecognized_constraint",
    message: `"${clause}" in the policy was not understood, and has no effect.`,
  };
}

function conflictWarning({ message }: PolicyConflict): CipWarning {
  return { code: "policy_conflict", message };
}
