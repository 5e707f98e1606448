import { isCoincidence } from "../bind/coincidence.js";
import { bestFit } from "../bind/fit.js";
import { objectionTo } from "../bind/objection.js";
import { slotOf } from "../bind/slot.js";
import type { Check, Objection } from "../context/check.js";
import { blocksNamed, factsOf, subjectsOf } from "../context/surroundings.js";
import type { EvidenceIndex } from "../facts/evidence-index.js";
import type { Fact } from "../facts/fact.js";
import { factsBetween, factsLike, magnitudesOf } from "../facts/lookup.js";
import { dateOf, matches } from "../match/match.js";

/** The facts that say what a figure says, sorted by whether they are of the subject and field that it is given to. */
export interface Support {
  /** The best first. */
  readonly facts: readonly Fact[];
  /** Why the best of the others is not meant. */
  readonly objection: Objection | undefined;
}

const MAX_WEIGHED = 24;

/** Looks for a figure in the blocks that its citations cover. */
export function supportInScope(check: Check): Support {
  const { scope, sentence } = check.setting;
  const facts = factsOf(scope).filter((fact) => matches(check.figure, check.targets, fact));
  const isPartial = scope.length < sentence.ids.size || scope.some((block) => block.facts.length > 200);
  return weigh(
    check,
    facts.length === 0 && isPartial
      ? findAnywhere(check).filter(({ block }) => sentence.ids.has(block.evidence.id))
      : facts,
  );
}

/** Looks for a figure in the whole document. */
export function supportAnywhere(check: Check): Support {
  return weigh(
    check,
    findAnywhere(check).filter((fact) => !isCoincidence(check, fact)),
  );
}

function findAnywhere(check: Check): Fact[] {
  const found = findIn(check.setting.grounds.index, check);
  if (found.length <= MAX_WEIGHED) return found;
  // Of a value that hundreds of blocks have, those of the named subjects and fields come first.
  const named = factsOf(blocksNamed(subjectsOf(check))).filter((fact) => matches(check.figure, check.targets, fact));
  const all = [
    ...new Set([...(slotOf(check)?.facts.filter((fact) => named.includes(fact)) ?? []), ...named, ...found]),
  ];
  return all.sort((a, b) => Number(check.nouns.includes(b.field)) - Number(check.nouns.includes(a.field)));
}

/** The facts of an index that match a figure, whatever their subject. */
export function findIn({ lookup }: EvidenceIndex, { figure, targets }: Pick<Check, "figure" | "targets">): Fact[] {
  const date = dateOf(figure);
  const candidates = new Set(factsLike(lookup, date ?? figure));
  for (const target of targets) {
    const sign = target.value < 0 ? -1 : 1;
    const [lows, highs] = [target.low, target.high].map((size) =>
      magnitudesOf({ ...target, value: sign * Math.max(0, size) }),
    );
    for (const [at, low] of (lows ?? []).entries()) {
      const high = highs?.[at] ?? low;
      for (const fact of factsBetween(lookup, Math.min(low, high), Math.max(low, high))) candidates.add(fact);
    }
  }
  return [...candidates].filter((fact) => matches(figure, targets, fact));
}

function weigh(check: Check, found: readonly Fact[]): Support {
  const objections = new Map<Fact, Objection>();
  const facts = found.slice(0, MAX_WEIGHED).filter((fact) => {
    const objection = objectionTo(check, fact);
    if (objection) objections.set(fact, objection);
    return !objection;
  });
  const exactness = ({ readings }: Fact): number =>
    readings.some(({ value }) => Math.abs(value) === Math.abs(check.targets[0]?.value ?? 0)) ? 2 : 0;
  const best = bestFit(check, facts.length > 0 ? facts : [...objections.keys()], exactness);
  if (!best || facts.length === 0) return { facts, objection: best && objections.get(best) };
  return { facts: [best, ...facts.filter((fact) => fact !== best)], objection: undefined };
}
