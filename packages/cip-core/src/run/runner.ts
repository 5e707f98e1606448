import type { DomainConfig } from "../domain/domain-config.js";
import type { CipWarning } from "../errors.js";
import type { ChatMessage, FinishReason, ToolDefinition, Usage } from "../llm/provider.js";
import type { Tool } from "../llm/tool.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Evaluator, OnViolation } from "../safety/evaluator.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import type { ScaffoldScore, SelectionMode, SelectionParams } from "../selection/selection.js";
import type { Grounder, GrounderRequest } from "./grounder.js";

/** The settings of one request. */
export interface RunOptions {
  /** The data to answer from: any JSON value. */
  readonly dataContext?: unknown;
  /** A policy, or one in plain English: "be concise, bullet points". */
  readonly policy?: RunPolicy | string;
  /** `false` keeps this request's policy from relaxing anything, whatever the domain allows. */
  readonly allowRelaxation?: false;
  readonly toolName?: string;
  readonly scaffoldId?: string;
  readonly selection?: SelectionParams;
  /** Values that other scaffolds exported. They are context, never evidence. */
  readonly crossDomainContext?: Readonly<Record<string, unknown>>;
  readonly chatHistory?: readonly ChatMessage[];
  /** Added to the system message. */
  readonly instructions?: string;
  /** Replaces the rendered data. A function is called once, after selection, with the data less its private fields. */
  readonly dataText?: string | ((request: { readonly scaffold: Scaffold; readonly data: unknown }) => string);
  /** Functions that the model may call, beside those of the `CIP`. One of the same name takes its place. */
  readonly tools?: readonly Tool[];
  /** How many times the model may call tools before it must answer. Default 6. */
  readonly maxToolSteps?: number;
  /** `true` makes a stream report each tool call as a `step` event. */
  readonly steps?: boolean;
  /** The reader's language tag, which picks the domain's fixed texts. */
  readonly locale?: string;
  /** Called once the scaffold is selected, and again if the provider turns out to reject tools. */
  readonly grounder?: (request: GrounderRequest) => Grounder | Promise<Grounder>;
  /**
   * A conversation sets this, and copying the options drops it. It is the same object for as long as the data is the
   * same, so it can key a cache, and `null` in the turn that clears the data.
   */
  readonly dataToken?: object | null;
  readonly evaluators?: readonly Evaluator[];
  readonly onViolation?: OnViolation;
  /** The `runnerState` of the previous turn's result. A conversation passes it on. */
  readonly runnerState?: unknown;
  readonly signal?: AbortSignal;
}

/** One intervention of a rule or an evaluator. It never holds the offending text. */
export interface GuardrailFlag {
  readonly kind:
    | "phrase"
    | "pattern"
    | "personal_data"
    | "markup"
    | "evaluator"
    | "escalation"
    | "escalation_trigger"
    | "disclaimer";
  /** The name of the rule, evaluator or escalation. */
  readonly rule: string;
  readonly action: "flagged" | "replaced" | "masked" | "redacted" | "halted" | "retried" | "escalated" | "appended";
  /** Where it applied, as offsets into the model's reply. */
  readonly span?: { readonly start: number; readonly end: number };
  /** What an evaluator gave as its reason. */
  readonly reason?: string;
}

/** The answer as it was released. */
export interface CipResponse {
  readonly content: string;
  /** The passages of `content` that no model wrote: escalation replies, redaction messages, disclaimers, footers. */
  readonly addedTexts: readonly string[];
  readonly guardrailFlags: readonly GuardrailFlag[];
  readonly contextExports: Readonly<Record<string, unknown>>;
  /** Summed over all calls of the model. */
  readonly usage: Usage;
  /** Unset when no model was called, or its reply was cut off before it said. */
  readonly model: string | undefined;
  readonly finishReason: FinishReason | "halted" | "escalated" | "error";
}

/** What was settled before any model was called. */
export interface RunPlan {
  /** The question. */
  readonly input: string;
  /** Unset only when an escalation answered a question that no scaffold fits. */
  readonly scaffoldId: string | undefined;
  readonly selectionMode: SelectionMode | undefined;
  readonly selectionScores: readonly ScaffoldScore[];
  readonly policySource: string | undefined;
  readonly unrecognizedConstraints: readonly string[];
  /** The keys that were kept from the model. Whatever stores or publishes the data must leave them out too. */
  readonly privateFields: readonly string[];
  /** The kinds of personal data that are masked, if any. Whatever publishes the data must mask them too. */
  readonly personalData?: DomainConfig["personalData"];
  readonly warnings: readonly CipWarning[];
}

/** The outcome of a request. */
export interface CipResult extends RunPlan {
  readonly response: CipResponse;
  /** JSON that a runner wants back with the conversation's next turn, such as evidence ids. */
  readonly runnerState?: unknown;
}

/** A request up to the point where the model would be called. */
export interface PreparedRun extends RunPlan {
  /** Unset when an escalation answers in the model's place. */
  readonly prompt?: { readonly system: string; readonly messages: readonly ChatMessage[] };
  /** What the model would be offered. */
  readonly tools?: readonly ToolDefinition[];
  /** The fixed reply that replaces or precedes the model's. */
  readonly escalationReply?: string;
  /** The disclaimers that the answer must carry. */
  readonly disclaimers: readonly string[];
}

/** Checked text as it is released, then one last event with the result. */
export type StreamEvent<Result extends CipResult = CipResult> =
  { readonly type: "chunk"; readonly text: string } | { readonly type: "final" | "halted"; readonly result: Result };

/** A tool call that began or ended. Only a stream with `steps: true` has these. It holds no input and no result. */
export interface StepEvent {
  readonly type: "step";
  readonly tool: string;
  readonly status: "started" | "done" | "failed";
}

/** Anything that answers questions. Conversations and MCP tools accept any runner. */
export interface Runner<Result extends CipResult = CipResult, Prepared extends PreparedRun = PreparedRun> {
  run(input: string, options?: RunOptions): Promise<Result>;
  stream(input: string, options?: RunOptions): AsyncIterable<StreamEvent<Result>>;
  prepare(input: string, options?: RunOptions): Promise<Prepared>;
}
