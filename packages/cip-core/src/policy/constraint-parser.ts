import { CipError } from "../errors.js";
import { KEEPS, relaxes } from "./constraint-rules.js";
import { CONNECTOR, END, HEDGE, NARROWING, OPEN_NEGATION, UNFINISHED } from "./constraint-words.js";
import { mergeSettings } from "./policy-settings.js";
import { PresetRegistry } from "./presets.js";
import { type ParsedConstraint, type Piece, readClause } from "./read-clause.js";
import { RunPolicy } from "./run-policy.js";
import { splitClauses } from "./split-clauses.js";

const MAX_POLICY_LENGTH = 100_000;
const CASTS_DOUBT = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:(?:${HEDGE})${END}|${NARROWING}|${OPEN_NEGATION}|${UNFINISHED})`,
  "iu",
);
const CONNECTORS = new RegExp(` (?:${CONNECTOR}) `, "iu");

/** A policy's text, sorted into what was read and what was not. */
export interface ParsedPolicy {
  readonly policy: RunPolicy;
  readonly parsed: readonly ParsedConstraint[];
  /** The clauses, or parts of clauses, that had no effect. */
  readonly unrecognized: readonly string[];
}

/** Settings for reading a policy's text. */
export interface ParsePolicyOptions {
  /** What "preset: name" refers to. Default: the built-in presets. */
  readonly presets?: PresetRegistry;
}

/** Reads a policy in plain English, such as "be concise, bullet points". */
export const ConstraintParser: {
  readonly parse: (text: string, options?: ParsePolicyOptions | PresetRegistry) => ParsedPolicy;
} = Object.freeze({ parse });

function parse(text: string, options: ParsePolicyOptions | PresetRegistry = {}): ParsedPolicy {
  const presets = "register" in options ? options : (options.presets ?? new PresetRegistry());
  if (typeof text !== "string" || text.length > MAX_POLICY_LENGTH) {
    throw new CipError("invalid_policy", "A policy in words must be a text of at most 100,000 characters.");
  }
  const pieces = withholdDoubtful(splitClauses(text).flatMap((clause) => readClause(clause, presets)));
  const parsed = pieces.filter((piece) => typeof piece !== "string");
  const names = [...new Set(parsed.map(({ name }) => name))];
  // A wish to keep a protection beats one to drop it, in whichever order they come.
  const kept = names.flatMap((name) => KEEPS[name] ?? []);
  const policy = new RunPolicy({
    ...mergeSettings(parsed.map((constraint) => constraint.policy)),
    ...(kept.includes("skipDisclaimers") && { skipDisclaimers: false }),
    ...(kept.includes("removeProhibitedActions") && { removeProhibitedActions: [] }),
    source: names.length > 0 ? `constraint:${names.join("+")}` : undefined,
  });
  return { policy, parsed, unrecognized: pieces.filter((piece) => typeof piece === "string") };
}

/** Unread text may govern a relaxation in another clause: "never, ever, skip disclaimers", "…, unless it is medical". */
function withholdDoubtful(pieces: readonly Piece[]): readonly Piece[] {
  if (!pieces.flatMap(unreadParts).some((text) => CASTS_DOUBT.test(text))) return pieces;
  return pieces.map((piece) => (typeof piece !== "string" && relaxes(piece.policy) ? piece.clause : piece));
}

function unreadParts(piece: Piece): string[] {
  if (typeof piece === "string") return [piece, ...piece.split(CONNECTORS)];
  // The value of "must include …" is taken as it stands, so it may have swallowed a wish: "risks and if asked".
  const [value = ""] = piece.policy.extraMustInclude ?? piece.policy.extraNeverInclude ?? [];
  return value.split(CONNECTORS).slice(1);
}
