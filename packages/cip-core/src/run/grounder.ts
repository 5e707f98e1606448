import type { DomainConfig } from "../domain/domain-config.js";
import type { Messages } from "../domain/messages.js";
import type { Tool } from "../llm/tool.js";
import type { StatementCheck } from "../safety/statement-check.js";
import type { Scaffold } from "../scaffold/scaffold.js";

/** What is known of a request once its scaffold is selected. */
export interface GrounderRequest {
  readonly input: string;
  readonly scaffold: Scaffold;
  /** The domain in force for that scaffold. */
  readonly config: DomainConfig;
  /** Its fixed texts in the request's locale. */
  readonly messages: Messages;
  readonly takesTools: boolean;
  readonly signal: AbortSignal | undefined;
}

/** Stands between the data and the model for one request. CIP then neither reads nor renders `dataContext`. */
export interface Grounder {
  /** Added to the system message. */
  readonly instructions: string;
  /** Given as data, before the question. */
  readonly dataText: string;
  /**
   * Unlike the caller's tools, these check their own input, their text reaches the model as it is, and a failure that
   * is no `ToolError` fails the request.
   */
  readonly tools?: readonly Tool[];
  /** Handed to the provider as `context`. */
  readonly context?: unknown;
  /** Makes evidence of a result of the caller's tools, which comes without private fields. Gives what the model reads. */
  record(call: { readonly name: string; readonly input: unknown }, result: unknown): string | Promise<string>;
  /** Called once, and afresh if `onViolation: "retry"` discards the whole answer. */
  startCheck(): StatementCheck;
}
