import type { CipWarning } from "../errors.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { foldName } from "../scaffold/spelling.js";

/** The scaffold as a policy leaves it, with a warning for each setting that had no effect. */
export function overlayPolicy(
  scaffold: Scaffold,
  policy: RunPolicy,
  mayRelax: boolean,
): { scaffold: Scaffold; warnings: CipWarning[] } {
  const warnings: CipWarning[] = [];
  const { framing, outputCalibration: output } = scaffold;
  const pick = (
    kind: "tone" | "format",
    wanted: string | undefined,
    offered: readonly string[],
  ): string | undefined => {
    if (wanted === undefined) return undefined;
    const found = offered.find((name) => foldName(name) === foldName(wanted));
    const message = `The scaffold "${scaffold.id}" has no ${kind} "${wanted}", so its own is used. It offers: ${offered.join(", ") || "none"}.`;
    if (found === undefined) warnings.push({ code: `unknown_${kind}`, message });
    return found;
  };
  const variant = pick("tone", policy.toneVariant, Object.keys(framing.toneVariants));
  const overlaid: Scaffold = {
    ...scaffold,
    framing: { ...framing, tone: variant === undefined ? framing.tone : framing.toneVariants[variant] || variant },
    outputCalibration: {
      ...output,
      format: pick("format", policy.outputFormat, union([output.format], output.formatOptions)) ?? output.format,
      maxLengthGuidance: policy.maxLengthGuidance ?? output.maxLengthGuidance,
      mustInclude: union(output.mustInclude, policy.extraMustInclude),
      neverInclude: union(output.neverInclude, policy.extraNeverInclude),
    },
    guardrails: overlayGuardrails(scaffold, policy, mayRelax, warnings),
  };
  return { scaffold: overlaid, warnings };
}

function overlayGuardrails(
  { id, guardrails }: Scaffold,
  policy: RunPolicy,
  mayRelax: boolean,
  warnings: CipWarning[],
): Scaffold["guardrails"] {
  const asked = policy.removeProhibitedActions;
  if (!mayRelax && (policy.skipDisclaimers || asked.length > 0)) {
    const message =
      "The policy asks to drop disclaimers or prohibited actions, which is not allowed here. They were kept.";
    warnings.push({ code: "relaxation_refused", message });
  }
  const lifted = mayRelax ? asked : [];
  const lifts = (name: string, action: string): boolean => name === "*" || foldName(name) === foldName(action);
  for (const name of lifted) {
    if (name === "*" || guardrails.prohibitedActions.some((action) => lifts(name, action))) continue;
    warnings.push({
      code: "unknown_prohibited_action",
      message: `The scaffold "${id}" has no prohibited action "${name}" to remove.`,
    });
  }
  const kept = guardrails.prohibitedActions.filter((action) => !lifted.some((name) => lifts(name, action)));
  return {
    ...guardrails,
    disclaimers: mayRelax && policy.skipDisclaimers ? [] : guardrails.disclaimers,
    prohibitedActions: union(kept, policy.extraProhibitedActions),
  };
}

function union(a: readonly string[], b: readonly string[]): string[] {
  return [...new Set([...a, ...b])];
}
