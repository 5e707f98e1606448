import { fold, splitSentences } from "@cip-feed/text";
import type { Messages } from "../../domain/messages.js";
import { unlessAborted } from "../../llm/abort.js";
import type { EvaluationContext, Evaluator, OnViolation, Verdict } from "../evaluator.js";
import { helpNumbersIn, sendsToUrgentHelp } from "../help/urgent-help.js";
import type { GuardrailFlag } from "../response.js";
import type { PersonalDatum } from "../rules/personal-data.js";
import type { Span } from "../rules/regex-engine.js";
import type { RuleSet } from "../rules/rule-set.js";
import type { StatementCheck, StatementPlace, StatementVerdict } from "../statement-check.js";
import { StartedEvaluator } from "./started-evaluator.js";

/** What one reply is held against. */
export interface ReviewSettings {
  readonly rules: RuleSet;
  readonly messages: Messages;
  readonly onViolation: OnViolation;
  readonly statements?: StatementCheck;
  readonly evaluators?: readonly Evaluator[];
  readonly context?: EvaluationContext;
  /** Disclaimers that the model was told to give. They would be appended anyway, so repeating one breaks no rule. */
  readonly disclaimers?: readonly string[];
}

/** Something that the model could be asked to mend. */
export interface Violation {
  readonly flag: GuardrailFlag;
  readonly mode: OnViolation;
  /** What the model is told. */
  readonly complaint: string;
}

/** Checks text that an evaluator wrote, with the checks below that evaluator's unit. */
export type Recheck = (text: string) => Promise<string>;

/** How often evaluators may rewrite one another's text before it is blocked. */
const MAX_REWRITES = 4;

/** Applies the rules and evaluators to single units of one reply, and keeps the record. */
export class Review {
  readonly rules: RuleSet;
  readonly messages: Messages;
  readonly evaluators: readonly StartedEvaluator[];
  readonly statements: StatementCheck | undefined;
  readonly flags: GuardrailFlag[] = [];
  readonly violations: Violation[] = [];
  /** Texts that were put in and that no model wrote. */
  readonly added = new Set<string>();
  /** How many violations called for a halt. */
  halts = 0;
  readonly #onViolation: OnViolation;
  readonly #disclaimers: readonly string[];
  readonly #signal: AbortSignal | undefined;
  readonly #redactions = new Set<string>();
  /** What the statement check gave for release. */
  readonly #settled = new Set<string>();

  constructor(settings: ReviewSettings) {
    const { rules, onViolation, evaluators = [], context = { attempt: 1 }, disclaimers = [] } = settings;
    this.messages = settings.messages;
    this.statements = settings.statements;
    this.#signal = context.signal;
    this.rules = rules;
    this.evaluators = evaluators.map((evaluator) => new StartedEvaluator(evaluator, context));
    this.#onViolation = onViolation;
    this.#disclaimers = disclaimers;
  }

  /** The sentence with its personal data masked, or `undefined` if it breaks a rule. */
  screen(sentence: string, start: number, fixedSpan?: Span): string | undefined {
    const offences = this.rules.offences(sentence);
    if (offences.length > 0 && !this.#isDisclaimer(sentence)) {
      const span = fixedSpan ?? { start, end: start + sentence.length };
      for (const { kind, rule, phrase } of offences) {
        const wording = phrase === undefined ? "" : ` by saying "${phrase}"`;
        this.#violate({ kind, rule, span }, this.#onViolation, `It breaks the rule "${rule}"${wording}.`);
      }
      return undefined;
    }
    const data = withoutHelpLines(this.rules.personalData.find(sentence), sentence);
    if (data.length === 0 || this.#isDisclaimer(sentence)) return sentence;
    let masked = "";
    let from = 0;
    for (const datum of data) {
      const mask = this.messages[`${datum.kind}Mask`];
      const span = fixedSpan ?? { start: start + datum.start, end: start + datum.end };
      this.flags.push({ kind: "personal_data", rule: datum.kind, action: "masked", span });
      this.added.add(mask);
      masked += sentence.slice(from, datum.start) + mask;
      from = datum.end;
    }
    return masked + sentence.slice(from);
  }

  /** The statement check's verdict. In text that an evaluator rewrote, a statement that it left alone is not checked twice. */
  async checkStatement(text: string, place: StatementPlace, span: Span, isRewrite: boolean): Promise<StatementVerdict> {
    const isSettled = text === "" || this.#redactions.has(text) || (isRewrite && this.#settled.has(text));
    if (!this.statements || isSettled) return { text };
    const verdict = await unlessAborted(this.statements.check(text, place), this.#signal);
    const { reason } = verdict;
    this.#settled.add(verdict.text);
    if (reason === undefined) return verdict;
    this.flags.push({
      kind: "evaluator",
      rule: "grounding",
      action: place.canRepair ? "retried" : "redacted",
      span,
      reason,
    });
    this.added.add(this.messages.withheld);
    return verdict;
  }

  /** The redaction message, noted as a text that no model wrote. Urgent advice in `removed` is given in fixed words. */
  redaction(removed = ""): string {
    const { redaction, urgentHelp } = this.messages;
    const texts = removed !== "" && sendsToUrgentHelp(removed) ? [redaction, urgentHelp] : [redaction];
    const text = texts.filter(Boolean).join(" ");
    for (const each of texts) this.added.add(each);
    this.#redactions.add(text);
    return text;
  }

  /** The text on which these evaluators agree. Whatever one of them rewrites, the others see again. */
  async judge(
    panel: readonly StartedEvaluator[],
    unit: { readonly text: string; readonly released: string; readonly span: Span },
    recheck: Recheck,
  ): Promise<string> {
    const { released, span } = unit;
    let { text } = unit;
    let asked = panel;
    for (let rewrites = 0; asked.length > 0 && text !== ""; rewrites++) {
      const seen = text;
      const answers = await Promise.all(asked.map(async (by) => ({ by, verdict: await by.check(seen, released) })));
      const refused = answers.some(({ verdict }) => verdict.action === "block" && verdict.replacement === undefined);
      const change = refused ? undefined : answers.find(({ verdict }) => rewriteOf(verdict, seen) !== undefined);
      for (const answer of answers) {
        // The others are asked again about the new text, and speak then.
        if (change ? answer === change : answer.verdict.action !== "replace")
          this.#record(answer.by, answer.verdict, span);
      }
      if (refused) return this.redaction(seen);
      if (!change) break;
      if (rewrites === MAX_REWRITES) {
        this.#record(change.by, { action: "block", reason: "The evaluators kept rewriting one another's text." }, span);
        return this.redaction(seen);
      }
      text = await recheck(rewriteOf(change.verdict, seen) ?? "");
      asked = panel.filter((other) => other !== change.by);
    }
    return text;
  }

  #record({ evaluator }: StartedEvaluator, verdict: Verdict, span: Span): void {
    if (verdict.action === "pass") return;
    const { reason } = verdict;
    const flag = { kind: "evaluator", rule: evaluator.name, span, ...(reason !== undefined && { reason }) } as const;
    if (verdict.action === "block") this.#violate(flag, evaluator.onViolation ?? this.#onViolation, verdict.reason);
    else this.flags.push({ ...flag, action: verdict.action === "flag" ? "flagged" : "replaced" });
  }

  #violate(cause: Omit<GuardrailFlag, "action">, mode: OnViolation, complaint: string): void {
    const flag: GuardrailFlag = { ...cause, action: mode === "halt" ? "halted" : "redacted" };
    this.flags.push(flag);
    this.violations.push({ flag, mode, complaint });
    if (mode === "halt") this.halts++;
  }

  #isDisclaimer(sentence: string): boolean {
    const parts = this.#disclaimers.flatMap((disclaimer) => splitSentences(disclaimer, this.rules.unfinished));
    const folded = parts.length > 0 ? fold(sentence) : "";
    return parts.some(({ text }) => text !== "" && fold(text) === folded);
  }
}

/** The number of a crisis line is nobody's personal data. */
function withoutHelpLines(data: PersonalDatum[], sentence: string): PersonalDatum[] {
  const lines = data.some(({ kind }) => kind === "phone") ? helpNumbersIn(sentence) : [];
  return data.filter(
    ({ kind, start, end }) => kind !== "phone" || !lines.some((line) => line.start < end && start < line.end),
  );
}

function rewriteOf(verdict: Verdict, text: string): string | undefined {
  if (verdict.action === "block") return verdict.replacement;
  return verdict.action === "replace" && verdict.text !== text ? verdict.text : undefined;
}
