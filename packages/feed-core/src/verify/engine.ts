import { lazy } from "@cip-feed/text";
import type { Claim, Doubt, Statement, Support, Verdict } from "./claim.js";
import { type Fact, placeOf } from "./evidence/model.js";
import { narrativeOf } from "./evidence/narrative.js";
import { namesBlock } from "./reading/attachment.js";
import { calculationsIn, isTerm } from "./reading/calculations.js";
import { isCoincidence, isFrequencyOnly, isPassage } from "./reading/passage-fit.js";
import type { Fault, Rule } from "./rules/rule.js";
import { periodSupport } from "./support/bounds.js";
import { bestFirst, isBackground, isRestated } from "./support/candidates.js";
import { isLookalike, isPlainCount, isSlip, isSmallWholeNumber, isTelling } from "./support/coincidence.js";
import { countSupports, isCountLike } from "./support/counts.js";
import { excuseFor } from "./support/excuses.js";
import { isFigureOfSpeech, isInOwnTexts, isInQuestion, isLoneOne, isSupposed } from "./support/exemptions.js";
import { matches } from "./support/match.js";
import { momentSteps } from "./support/moments.js";
import { isConstant, restatedSupport, shownExcuse, shownSupport } from "./support/shown-arithmetic.js";
import { stepsFor } from "./support/steps.js";
import { fiscalYearExcuse, tableExcuse } from "./support/table-excuses.js";
import { MAX_CHANCE, type Step } from "./support/trial.js";
import { factsAnywhere, factsIn, isPeriodName, MAX_CANDIDATES, namedBlocks } from "./support/values.js";

type Contradicted = Verdict & { readonly outcome: "contradicted" };

/** What was learnt about a figure while looking for something to confirm it. */
interface Inquiry {
  /** A rule's objection to a value or a step that the statement plainly means. */
  contradiction?: Contradicted | undefined;
  /** Why a value that the evidence has does not count. */
  doubt?: Doubt;
  /** Arithmetic that fits, but is not named or may be luck. */
  guess?: Step | undefined;
}

/** How many figures before and after one may be its operands: a table's column, or a list. */
export const NEIGHBOURS = { before: 24, after: 16 } as const;
/** Arithmetic that the words do not name excuses a figure if luck would give it once in ten times at most. */
const POSSIBLE = 0.1;
/** At once in fifty times, it is a better reading than that the figure is a slip for some value. */
const LIKELY = 0.02;

/** Finds what confirms each figure, and asks the rules. */
export class Engine {
  readonly #rules: readonly Rule[];

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** Gives a verdict to each of the claims that has none. Those that have one serve as operands. */
  judge(claims: readonly Claim[]): void {
    const open = new Map<Claim, Inquiry>();
    for (const claim of claims) {
      if (claim.verdict) continue;
      const inquiry: Inquiry = {};
      // The evidence has a 1 somewhere, and "one of them" does not state it.
      const isPronoun = claim.targets[0]?.value === 1 && isCountLike(claim) && isFigureOfSpeech(claim);
      claim.verdict = (isPronoun ? undefined : this.#byValue(claim, inquiry)) ?? this.#exemption(claim, inquiry);
      if (!claim.verdict) open.set(claim, inquiry);
    }
    const around = (claim: Claim): readonly Claim[] => {
      const at = claims.indexOf(claim);
      return claims.slice(Math.max(0, at - NEIGHBOURS.before), at + NEIGHBOURS.after);
    };
    for (const [claim, inquiry] of open) claim.verdict = this.#byArithmetic(claim, around(claim), inquiry);
    // A total may come before the figures that it is worked out from.
    let hasNewOperand = false;
    for (const [claim, inquiry] of [...open].reverse()) {
      if (!claim.verdict && hasNewOperand) claim.verdict = this.#byArithmetic(claim, around(claim), inquiry);
      hasNewOperand ||= claim.verdict !== undefined;
    }
    for (const [claim, inquiry] of open) claim.verdict ??= this.#unconfirmed(claim, around(claim), inquiry);
    // A result may also come before the terms whose excuse it shares.
    for (const [claim, inquiry] of open) {
      const isUnexcused = claim.verdict?.outcome === "unconfirmed" && claim.verdict.doubt.code === "unsupported_figure";
      if (isUnexcused && shownExcuse(claim, around(claim)))
        claim.verdict = this.#unconfirmed(claim, around(claim), inquiry);
    }
  }

  /** Confirmed if no rule objects to the support, and else contradicted. */
  weigh(claim: Claim, support: Support): Verdict {
    for (const rule of this.#rules) {
      const objection = rule.checkSupport?.(claim, support);
      if (objection) return { outcome: "contradicted", rule: rule.name, objection };
    }
    return { outcome: "confirmed", support };
  }

  /** What the rules object to in a statement whose figures are judged. */
  faultsIn(statement: Statement): (Fault & { readonly rule: string })[] {
    const faults: (Fault & { readonly rule: string })[] = [];
    for (const rule of this.#rules)
      for (const fault of rule.checkStatement?.(statement) ?? []) faults.push({ ...fault, rule: rule.name });
    return faults;
  }

  #firstUnopposed(claim: Claim, supports: readonly Support[], inquiry: Inquiry | undefined): Verdict | undefined {
    for (const support of supports) {
      const verdict = this.weigh(claim, support);
      if (verdict.outcome === "confirmed") return verdict;
      if (inquiry && verdict.outcome === "contradicted") inquiry.contradiction ??= verdict;
    }
    return undefined;
  }

  #byValue(claim: Claim, inquiry: Inquiry): Verdict | undefined {
    const { statement } = claim;
    const { cited, sentence, grounds } = statement;
    const isWide = sentence.ids.size > MAX_CANDIDATES;
    const inScope = isWide
      ? factsAnywhere(grounds.index, claim, ({ evidence }) => sentence.ids.has(evidence.id))
      : factsIn(cited, claim);

    const verdict = this.#firstUnopposed(claim, bestFirst(claim, inScope), inquiry);
    if (verdict) return verdict;
    const framing = periodSupport(claim);
    if (
      framing &&
      (isPeriodName(claim) || claim.figure.kind === "quantity" || !sentence.firm || cited.includes(framing.block))
    )
      return { outcome: "confirmed", support: framing };
    let elsewhere = factsAnywhere(grounds.index, claim);
    if (elsewhere.length >= MAX_CANDIDATES) elsewhere = [...factsIn(namedBlocks(statement), claim), ...elsewhere];
    // A small whole number is the value that its subject and noun point to, or none.
    const isPinned = lazy(() => this.#isPinned(claim));
    const isCandidate = (fact: Fact): boolean =>
      !inScope.includes(fact) &&
      !isFrequencyOnly(claim, fact) &&
      (sentence.firm || isPassage(fact.block) || !(isLookalike(claim, fact) || (fact.role === "value" && isPinned())));
    let unopposed: Fact | undefined;
    for (const support of bestFirst(claim, elsewhere.filter(isCandidate))) {
      const fact = support.fact as Fact;
      const isNamed = namesBlock(claim, fact.block) && !isCoincidence(claim, fact);
      const isMeant = isPassage(fact.block)
        ? !sentence.firm && (isNamed || isTelling(claim))
        : isTelling(claim) && !(sentence.firm && isSmallWholeNumber(claim));
      const other = this.#firstUnopposed(claim, [support], isMeant ? inquiry : undefined);
      if (!other) continue;
      if (isBackground(claim, fact) || (isNamed && !sentence.firm)) return other;
      if (isNamed && isRestated(claim, fact) && !this.#objectionToUnsupported(claim)) return other;
      unopposed ??= fact;
    }
    if (!unopposed) return undefined;
    if (inScope.length === 0 && !isCoincidence(claim, unopposed)) inquiry.contradiction = undefined;
    inquiry.doubt = sentence.firm
      ? {
          code: "wrong_citation",
          reason: `is not in the cited evidence, but in ${placeOf(unopposed)}`,
          source: unopposed,
          canBeCited: namesBlock(claim, unopposed.block),
        }
      : {
          code: "uncertain_figure",
          reason: `is in ${placeOf(unopposed)}, but the statement neither cites that block nor names its subject`,
          source: unopposed,
        };
    return undefined;
  }

  /** The verdict on a figure that claims nothing about the evidence. */
  #exemption(claim: Claim, { contradiction }: Inquiry): Verdict | undefined {
    if (isInQuestion(claim)) {
      // A sum of money that the answer takes over as a fact is one that nobody checked.
      const isRepeated = (): boolean =>
        claim.targets[0]?.unit?.dimension !== "money" &&
        !contradiction &&
        (claim.figure.kind !== "quantity" || !this.#objectionToUnsupported(claim));
      if (isSupposed(claim) || isPeriodName(claim) || isTerm(claim) || isRepeated())
        return { outcome: "exempt", status: "given" };
    }
    if (isPeriodName(claim) && factsAnywhere(narrativeOf(claim.statement.grounds.doc), claim).length > 0)
      return { outcome: "exempt", status: "given" };
    return isFigureOfSpeech(claim) ? { outcome: "exempt", status: "ignored" } : undefined;
  }

  #byArithmetic(claim: Claim, neighbours: readonly Claim[], inquiry: Inquiry): Verdict | undefined {
    if (claim.figure.kind === "identifier" || isPeriodName(claim)) return undefined;
    if (isPlainCount(claim) && !isTerm(claim) && this.#isPinned(claim)) return undefined;
    const shown = shownSupport(claim, neighbours);
    if (shown) return { outcome: "confirmed", support: shown };
    if (isConstant(claim)) return { outcome: "exempt", status: "ignored" };
    const restated = restatedSupport(claim, neighbours);
    if (restated && this.weigh(claim, restated).outcome === "confirmed")
      return { outcome: "confirmed", support: restated };
    const bySteps = (steps: readonly Step[]): Verdict | undefined => {
      const isSure = ({ isNamed, chance }: Step): boolean => isNamed && chance <= MAX_CHANCE;
      const guess = steps.find(
        (step) =>
          !isSure(step) &&
          step.chance <= (step.isNamed ? 1 : POSSIBLE) &&
          this.weigh(claim, step).outcome === "confirmed",
      );
      if (guess && guess.chance < (inquiry.guess?.chance ?? Number.POSITIVE_INFINITY)) inquiry.guess = guess;
      return this.#firstUnopposed(claim, steps.filter(isSure), inquiry);
    };
    const verdict =
      inquiry.contradiction && claim.figure.kind === "date" ? undefined : bySteps(momentSteps(claim, neighbours));
    if (verdict || claim.targets.length === 0) return verdict;
    const isOfField = isCountLike(claim) && this.#objectionToUnsupported(claim) !== undefined;
    const counted = this.#firstUnopposed(claim, isOfField ? [] : countSupports(claim, neighbours), inquiry);
    if (counted) return counted;
    // A small term of a calculation is an input, and no result of the other terms.
    const isInput = calculationsIn(claim.statement).some(({ terms, result }) => result && terms.includes(claim));
    if (isInput && !isTelling(claim) && !claim.targets[0]?.unit) return undefined;
    for (const steps of stepsFor(claim, neighbours)) {
      // A step that changes next to nothing gives back the value that was objected to. A limit only takes its terms in.
      const { rule, objection } = inquiry.contradiction ?? {};
      const mayGiveBack = objection && !(rule === "limit" && objection.code === "wrong_value");
      const stepped = bySteps(
        mayGiveBack ? steps.filter(({ facts }) => !facts.some((fact) => matches(claim, fact))) : steps,
      );
      if (stepped) return stepped;
      // A value under the wrong words can always be worked out from its block again.
      if (
        inquiry.contradiction &&
        (isTelling(claim) ||
          inquiry.contradiction.rule === "rate" ||
          inquiry.contradiction.objection.code === "wrong_direction")
      )
        break;
    }
    return undefined;
  }

  #isPinned(claim: Claim): boolean {
    return isSmallWholeNumber(claim) && this.#objectionToUnsupported(claim) !== undefined;
  }

  #objectionToUnsupported(claim: Claim): Contradicted | undefined {
    for (const rule of this.#rules) {
      const objection = rule.checkUnsupported?.(claim);
      if (objection) return { outcome: "contradicted", rule: rule.name, objection };
    }
    return undefined;
  }

  #unconfirmed(claim: Claim, neighbours: readonly Claim[], { contradiction, doubt, guess }: Inquiry): Verdict {
    const isOfColumn = contradiction?.rule === "period" || contradiction?.rule === "passage";
    const renamed = isOfColumn ? fiscalYearExcuse(claim) : undefined;
    if (contradiction && !renamed) return contradiction;
    const shown = renamed ?? shownExcuse(claim, neighbours) ?? tableExcuse(claim, neighbours);
    if (shown) return { outcome: "unconfirmed", doubt: { code: "uncertain_figure", reason: shown } };
    if (doubt?.code === "wrong_citation" && isTelling(claim) && !guess?.isNamed)
      return { outcome: "unconfirmed", doubt };
    const isLikely = guess !== undefined && guess.chance <= (guess.isNamed ? 2 * MAX_CHANCE : LIKELY);
    const objected = isInOwnTexts(claim, "every") ? undefined : this.#objectionToUnsupported(claim);
    if (objected && (!isLikely || isSlip(claim, objected.objection.expected?.text ?? ""))) return objected;
    if (isInOwnTexts(claim)) return { outcome: "exempt", status: "unchecked" };
    if (isPeriodName(claim) && claim.figure.kind === "date" && !claim.figure.readings[0]?.year)
      return { outcome: "exempt", status: "ignored" };
    if (isLoneOne(claim)) return { outcome: "exempt", status: "ignored" };
    const excuse = excuseFor(claim, neighbours, guess, doubt);
    return {
      outcome: "unconfirmed",
      doubt: excuse ??
        doubt ?? { code: "unsupported_figure", reason: "is not in the evidence, and does not follow from it" },
    };
  }
}
