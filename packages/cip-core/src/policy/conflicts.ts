import { foldName } from "../scaffold/spelling.js";
import { ConstraintParser, type ParsePolicyOptions } from "./constraint-parser.js";
import { KEEPS } from "./constraint-rules.js";
import type { PolicySettings } from "./policy-settings.js";
import type { ParsedConstraint } from "./read-clause.js";

/** Two parts of a policy that pull against each other. */
export interface PolicyConflict {
  readonly setting: keyof PolicySettings;
  /** The clauses as they were typed; for a policy given as settings, their names. */
  readonly clauses: readonly [string, string];
  /** Names both, and says what comes of it. */
  readonly message: string;
}

type Clause = ParsedConstraint;

const SCALARS = ["temperature", "maxTokens", "toneVariant", "outputFormat", "maxLengthGuidance", "compact"] as const;
const OPPOSITE_LISTS = [
  ["extraMustInclude", "extraNeverInclude"],
  ["extraProhibitedActions", "removeProhibitedActions"],
] as const;

/** Finds the clauses of a policy that pull against each other, such as "be brief, no length limit". */
export function detectPolicyConflicts(
  policy: string | PolicySettings,
  options: ParsePolicyOptions = {},
): PolicyConflict[] {
  if (typeof policy === "string") return conflictsAmong(ConstraintParser.parse(policy, options).parsed);
  return conflictsAmong(
    Object.entries(policy).map(([name, value]) => ({ clause: name, name, policy: { [name]: value } })),
  );
}

export function conflictsAmong(clauses: readonly Clause[]): PolicyConflict[] {
  return [
    ...SCALARS.flatMap((key) => overrides(clauses, key)),
    ...keptAndDropped(clauses),
    ...opposites(clauses),
    ...cutShort(clauses),
  ];
}

function conflict(setting: keyof PolicySettings, a: Clause, b: Clause, outcome: string): PolicyConflict {
  return { setting, clauses: [a.clause, b.clause], message: `"${a.clause}" conflicts with "${b.clause}": ${outcome}.` };
}

function overrides(clauses: readonly Clause[], key: (typeof SCALARS)[number]): PolicyConflict[] {
  const setters = clauses.filter(({ policy }) => policy[key] !== undefined);
  return setters.flatMap((later, at) => {
    const earlier = setters[at - 1];
    if (!earlier || earlier.policy[key] === later.policy[key] || refines(earlier, later)) return [];
    return conflict(key, earlier, later, `both set ${key}, and the later one wins`);
  });
}

/** Adjusting a preset, or putting a number on "brief", is meant. */
function refines(earlier: Clause, later: Clause): boolean {
  if (earlier.name === "preset") return later.name !== "preset";
  const names = [earlier.name, later.name];
  if (!names.includes("brief")) return false;
  if (names.includes("sentence_limit") || names.includes("paragraph_limit")) return true;
  return names.includes("word_limit") && Math.max(wordsOf(earlier), wordsOf(later)) <= 300;
}

function wordsOf({ policy }: Clause): number {
  return Number(/\b(\d{1,12}) words/.exec(policy.maxLengthGuidance ?? "")?.[1]);
}

function keptAndDropped(clauses: readonly Clause[]): PolicyConflict[] {
  return (["skipDisclaimers", "removeProhibitedActions"] as const).flatMap((key) => {
    const keeps = clauses.find(({ name }) => KEEPS[name]?.includes(key));
    const drops = clauses.find(({ policy }) => (key === "skipDisclaimers" ? policy[key] : policy[key]?.length));
    return keeps && drops ? conflict(key, drops, keeps, "the protection is kept") : [];
  });
}

function opposites(clauses: readonly Clause[]): PolicyConflict[] {
  return OPPOSITE_LISTS.flatMap(([key, opposite]) => {
    const against = new Map(
      clauses.flatMap((clause) => (clause.policy[opposite] ?? []).map((item) => [foldName(item), clause])),
    );
    return clauses.flatMap((clause) =>
      (clause.policy[key] ?? []).flatMap((item) => {
        const other = against.get(foldName(item));
        return other ? conflict(key, clause, other, `"${item}" is in both`) : [];
      }),
    );
  });
}

/** A word takes at least one token. */
function cutShort(clauses: readonly Clause[]): PolicyConflict[] {
  const tokens = clauses.findLast(({ policy }) => policy.maxTokens !== undefined);
  const length = clauses.findLast(({ policy }) => policy.maxLengthGuidance !== undefined);
  if (!tokens || !length || !((tokens.policy.maxTokens ?? 0) < wordsOf(length))) return [];
  return [conflict("maxTokens", length, tokens, "an answer of that length would be cut off")];
}
