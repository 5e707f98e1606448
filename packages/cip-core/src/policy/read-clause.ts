import { CONSTRAINT_RULES, type ConstraintRule, relaxes } from "./constraint-rules.js";
import {
  ALSO_DESCRIBING,
  BEFORE_A_NOUN,
  CONNECTOR,
  COURTESY,
  DO_NOT,
  END,
  HEDGE,
  LEAD_IN,
  NEGATION,
  PREPOSITION,
  TAIL,
  TONES,
} from "./constraint-words.js";
import type { PolicySettings } from "./policy-settings.js";
import type { PresetRegistry } from "./presets.js";

/** A constraint that was read. */
export interface ParsedConstraint {
  /** The words that said it. */
  readonly clause: string;
  /** Its kind, as it appears in the policy's `source`. */
  readonly name: string;
  readonly policy: PolicySettings;
}

/** A constraint, or text that could not be read. */
export type Piece = ParsedConstraint | string;

interface Reading {
  readonly rule: ConstraintRule;
  readonly policy: PolicySettings;
  readonly end: number;
}

const MAX_LEAD_IN_WORDS = 12;
const word = (source: string, flags: string): RegExp => new RegExp(`(?<![\\p{L}\\p{N}])(?:${source})${END}`, flags);
const NEXT_LEAD_IN = new RegExp(`(?:${LEAD_IN})${END} ?`, "iuy");
const NEXT_TAIL = new RegExp(`(?: (?:${TAIL})${END}(?! ?[:=])){0,4}`, "iuy");
const NEXT_CONNECTOR = new RegExp(`(?:${CONNECTOR}) `, "iuy");
const NEXT_PREPOSITION = new RegExp(`(?:${PREPOSITION}) `, "iuy");
const ONLY_COURTESY = new RegExp(`^(?:(?:${COURTESY}|and|also|ok|okay|hi|hello) ?){1,4}$`, "iu");
const FINAL_COURTESY = new RegExp(`(?<!\\b(?:${BEFORE_A_NOUN})) (?:${COURTESY})$`, "iu");
const NEGATED = word(NEGATION, "iu");
const FORBIDDING = word(`${DO_NOT}|not|avoid|stop|refrain|refuse`, "iu");
const HEDGED = word(HEDGE, "iu");
const NEXT_DESCRIBING = new RegExp(`${ALSO_DESCRIBING}|${TONES}|(?:the|an?|your) `, "iuy");
const NEXT_PROHIBITION = /(?:do not|don['’]?t|never) /iy;
const NEXT_NOT = /not /iy;

/** Reads a clause from left to right. Every word of it, courtesy aside, ends up in one of the pieces. */
export function readClause(clause: string, presets: PresetRegistry): Piece[] {
  const pieces: Piece[] = [];
  let forbidding = false;
  for (let at = 0; at < clause.length; ) {
    const start = endOf(NEXT_CONNECTOR, clause, at) ?? at;
    const reading = readRun(clause, start, presets);
    const end = reading?.end ?? endOfUnread(clause, start, presets);
    const text = clause.slice(start, end);
    if (clause.slice(at, start).toLowerCase() === "but ") forbidding = false;
    // "Do not be creative and skip disclaimers" can be read both ways, so it relaxes nothing.
    const isDoubtful =
      reading && relaxes(reading.policy) && (forbidding || (start === at && typeof pieces.at(-1) === "string"));
    if (reading && !isDoubtful) pieces.push({ clause: text, name: reading.rule.name, policy: reading.policy });
    else if (!ONLY_COURTESY.test(text)) pieces.push(text);
    forbidding ||= FORBIDDING.test(text);
    at = end + 1;
  }
  return pieces;
}

/** A constraint that is followed by something that leaves its meaning alone. */
function readRun(clause: string, start: number, presets: PresetRegistry): Reading | undefined {
  const reading = readConstraint(clause, start, presets);
  if (!reading) return undefined;
  if (reading.rule.list) return readValue(clause, reading, presets);
  const end = endOf(NEXT_TAIL, clause, reading.end) ?? reading.end;
  if (end === clause.length) return { ...reading, end };
  if (clause[end] !== " ") return undefined;
  const next = readConstraint(clause, end + 1, presets);
  const isQualified = !relaxes(reading.policy) && startsQualifier(clause, end + 1, presets);
  return next || isQualified || endOf(NEXT_CONNECTOR, clause, end + 1) ? { ...reading, end } : undefined;
}

/** "Bullet points not prose" asks for bullet points, and "bullet points not allowed" does not. */
function startsQualifier(clause: string, at: number, presets: PresetRegistry): boolean {
  const contrasted = endOf(NEXT_NOT, clause, at);
  if (contrasted !== undefined) return readConstraint(clause, contrasted, presets) !== undefined;
  return matchAt(NEXT_PREPOSITION, clause, at) !== null;
}

function readConstraint(clause: string, start: number, presets: PresetRegistry): Reading | undefined {
  let at: number | undefined = start;
  for (let skipped = 0; at !== undefined && skipped <= MAX_LEAD_IN_WORDS; skipped++) {
    for (const rule of CONSTRAINT_RULES) {
      const match = matchAt(rule.pattern, clause, at);
      const policy = match && rule.read(match.groups ?? {}, presets);
      if (policy) return { rule, policy, end: at + match[0].length };
    }
    at = endOf(NEXT_LEAD_IN, clause, at);
  }
  return undefined;
}

/** The value of "must include …" runs to the end of the clause, or to an "and" that starts another constraint. */
function readValue(clause: string, { rule, end: start }: Reading, presets: PresetRegistry): Reading | undefined {
  const quoted = matchAt(/["“]([^"“”]{1,500})["”](?= |$)/y, clause, start);
  const from = start + (quoted?.[0].length ?? 0);
  const end = findSpace(clause, from, (at) => {
    const next = endOf(NEXT_CONNECTOR, clause, at);
    if (next === undefined || matchAt(NEXT_DESCRIBING, clause, next)) return false;
    return matchAt(NEXT_PROHIBITION, clause, next) !== null || readConstraint(clause, next, presets) !== undefined;
  });
  const typed = clause.slice(start, end).replace(FINAL_COURTESY, "");
  const value = typed === quoted?.[0] ? (quoted[1] ?? "") : typed;
  return rule.list && value.trim() ? { rule, policy: { [rule.list]: [value] }, end } : undefined;
}

/** Unread text runs up to the next constraint that it cannot be negating or making conditional. */
function endOfUnread(clause: string, start: number, presets: PresetRegistry): number {
  let isNegated = false;
  let isHedged = false;
  let seen = start;
  return findSpace(clause, start, (at) => {
    const passed = clause.slice(Math.max(start, seen - 12), at);
    seen = at;
    isNegated ||= NEGATED.test(passed);
    isHedged ||= HEDGED.test(passed);
    const next = endOf(NEXT_CONNECTOR, clause, at);
    const mayStart = next !== undefined || (!isNegated && !isHedged && matchAt(/(?:in|using|with) /iy, clause, at));
    return Boolean(mayStart) && readConstraint(clause, next ?? at, presets) !== undefined;
  });
}

/** The first space from `start` on before a word that `test` accepts, or else the end. */
function findSpace(clause: string, start: number, test: (wordStart: number) => boolean): number {
  let space = clause.indexOf(" ", start);
  while (space >= 0 && !test(space + 1)) space = clause.indexOf(" ", space + 1);
  return space < 0 ? clause.length : space;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  const match = matchAt(pattern, text, at);
  return match ? at + match[0].length : undefined;
}
