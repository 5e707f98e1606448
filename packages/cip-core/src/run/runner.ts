import type { DomainConfig } from "../domain/domain-config.js";
import type { CipWarning } from "../errors.js";
import type { ChatMessage, ToolDefinition } from "../llm/provider.js";
import type { Tool } from "../llm/tool.js";
import type { PromptOptions } from "../prompt/prompt-options.js";
import type { Evaluator, OnViolation } from "../safety/evaluator.js";
import type { CipResponse } from "../safety/response.js";
import type { ScaffoldScore, SelectionMode, SelectionParams } from "../selection/selection.js";
import type { Grounder, GrounderRequest } from "./grounder.js";

/** The settings of one request. */
export interface RunOptions extends PromptOptions {
  readonly toolName?: string;
  readonly scaffoldId?: string;
  readonly selection?: SelectionParams;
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
