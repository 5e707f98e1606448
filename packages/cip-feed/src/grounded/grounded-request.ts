import {
  type CIP,
  CipError,
  type CipResult,
  type CipWarning,
  type Evaluation,
  type EvaluationContext,
  omitPrivateFields,
  type PreparedRun,
  type RunOptions,
  type RunPlan,
  type Scaffold,
  type Verdict,
} from "@cip/core";
import { FeedDocument, type Grounding, REFUSAL_SENTENCE, stripCitations, type VerifyOptions, verify } from "@feed/core";
import { optionsFor, recordAnswer } from "../emission/record-answer.js";
import { type BlockRules, checkBlock, type RemovedStatement } from "./check-block.js";
import { citationRules } from "./citation-rules.js";
import type { DataEvidenceCache } from "./data-evidence.js";
import { evidenceForRequest, type RequestEvidence, suppliedDocument } from "./evidence-for-request.js";
import type { GroundedPreparedRun, GroundedResult, GroundedRunOptions } from "./grounded-result.js";
import { type GroundingState, readGroundingState } from "./grounding-state.js";

const NO_DATA: CipWarning = {
  code: "grounding_skipped",
  message:
    "There is no data to ground the answer in, so its figures were not checked. Give the data with the question.",
};
const DATA_TEXT_IGNORED: CipWarning = {
  code: "data_text_ignored",
  message:
    "dataText was ignored, since the model of a grounded answer reads the evidence. Pass dataContext or document.",
};

/** One request's grounding: the options that it hands to CIP, and what it gathers while CIP runs. */
export class GroundedRequest {
  readonly #cip: CIP;
  readonly #cache: DataEvidenceCache;
  readonly #options: GroundedRunOptions;
  readonly #state: GroundingState;
  readonly #supplied: FeedDocument | undefined;
  readonly #grounding: Grounding;
  readonly #hasData: boolean;
  #refusal: string | undefined;
  #evidence: RequestEvidence | undefined;
  #removed: readonly RemovedStatement[] = [];

  constructor(cip: CIP, cache: DataEvidenceCache, options: GroundedRunOptions) {
    const { dataContext, document } = options;
    if (dataContext instanceof FeedDocument) {
      throw new CipError("invalid_option", "dataContext is a FEED document. Pass it as the option `document` instead.");
    }
    this.#cip = cip;
    this.#cache = cache;
    this.#options = options;
    this.#state = readGroundingState(options.runnerState);
    this.#supplied = suppliedDocument(document, () => this.#publicData(), this.#state);
    this.#grounding = options.grounding ?? this.#supplied?.grounding ?? "strict";
    this.#hasData = this.#supplied !== undefined || !isEmpty(dataContext);
    this.#refusal = cip.config.messages?.refusal;
  }

  /** `onViolation` is what follows a statement that fails; the domain's rules keep the caller's setting. */
  runOptions(onViolation: "retry" | "redact"): RunOptions {
    const options = this.#options;
    if (!this.#hasData) return options;
    const rules = citationRules(this.#grounding, this.#refusal ?? REFUSAL_SENTENCE);
    return {
      ...options,
      instructions: options.instructions ? `${options.instructions}\n\n${rules}` : rules,
      dataText: ({ scaffold, data }) => this.#gather(data, scaffold).document.render("md"),
      evaluators: [
        ...(options.evaluators ?? []),
        { name: "grounding", unit: "block", onViolation, start: (context) => this.#evaluate(context) },
      ],
    };
  }

  completePrepared(prepared: PreparedRun): GroundedPreparedRun {
    const verifyOptions = { ...this.#verifyOptions(), question: prepared.input, exempt: prepared.disclaimers };
    return {
      ...prepared,
      ...this.#additions(prepared, prepared.prompt !== undefined),
      verifyOptions,
      document: this.#evidence?.document,
    };
  }

  complete(result: CipResult): GroundedResult {
    const { content } = result.response;
    // An escalation may have answered before any evidence was made.
    const evidence = this.#hasData
      ? this.#gather(this.#evidence ? undefined : this.#publicData()).document
      : new FeedDocument({ title: "Answer", grounding: "open" });
    const options = optionsFor(result, this.#verifyOptions());
    const verification = verify(content, evidence, options);
    return {
      ...result,
      ...this.#additions(result, result.response.finishReason !== "escalated"),
      verification,
      removed: this.#removed,
      document: recordAnswer({ result, evidence, options, citedText: content, statements: verification.statements }),
      plainContent: stripCitations(content),
    };
  }

  #publicData(): unknown {
    return omitPrivateFields(this.#options.dataContext, this.#cip.privateFields);
  }

  #gather(data: unknown, scaffold?: Scaffold): RequestEvidence {
    this.#evidence ??= evidenceForRequest({
      data,
      evidenceOfData: () => this.#cache.get(this.#options.dataContext, data, this.#options.evidence),
      scaffold,
      supplied: this.#supplied,
      state: this.#state,
      privateFields: this.#cip.privateFields,
      grounding: this.#grounding,
      options: this.#options.evidence,
    });
    return this.#evidence;
  }

  #verifyOptions(): VerifyOptions {
    const { aliases, locale } = this.#options;
    const refusal = this.#refusal;
    return { ...(aliases && { aliases }), ...(locale && { locale }), ...(refusal && { refusal }) };
  }

  #evaluate({ input, scaffold, data, config }: EvaluationContext): Evaluation {
    this.#removed = [];
    this.#refusal = config?.messages?.refusal ?? this.#refusal;
    const exempt = [
      ...(scaffold?.guardrails.disclaimers ?? []),
      ...(config?.redactionMessage ? [config.redactionMessage] : []),
    ];
    const rules: BlockRules = {
      evidence: this.#gather(data, scaffold).document,
      options: { ...this.#verifyOptions(), question: input, exempt },
      onUncertain: this.#options.onUncertain ?? "keep",
    };
    return {
      check: (block, released) => {
        const { text, removed } = checkBlock(block, released, rules);
        this.#removed = this.#removed.concat(removed);
        return toVerdict(block, text, removed);
      },
      finish: (released) => (needsRefusal(released, rules) ? (this.#refusal ?? REFUSAL_SENTENCE) : undefined),
    };
  }

  #additions({ warnings }: RunPlan, asksModel: boolean): { warnings: CipWarning[]; runnerState: GroundingState } {
    const own: CipWarning[] = [];
    if (asksModel && !this.#hasData) own.push(NO_DATA);
    if (this.#hasData && this.#options.dataText !== undefined) own.push(DATA_TEXT_IGNORED);
    return {
      warnings: [...warnings, ...own, ...(this.#evidence?.warnings ?? [])],
      runnerState: this.#evidence?.state ?? this.#state,
    };
  }
}

function isEmpty(data: unknown): boolean {
  if (data === undefined || data === null || data === "") return true;
  if (Array.isArray(data)) return data.length === 0;
  return Object.getPrototypeOf(data) === Object.prototype && Object.keys(data).length === 0;
}

function toVerdict(block: string, text: string, removed: readonly RemovedStatement[]): Verdict {
  if (removed.length === 0)
    return text === block ? { action: "pass" } : { action: "replace", text, reason: "Citations were added." };
  const faults = removed.filter(({ findings }) => findings.length > 0);
  return {
    action: "block",
    replacement: text,
    reason: faults.map((fault) => `"${fault.text}": ${fault.reason}`).join("\n"),
  };
}

/** Nothing is left, or what is left cites nothing where it must. */
function needsRefusal(released: string, { evidence, options }: BlockRules): boolean {
  return released.trim() === "" || !verify(released, evidence, { ...options, level: "citations" }).passed;
}
