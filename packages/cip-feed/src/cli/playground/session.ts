import type { Conversation } from "@cip/core";
import type { GroundedResult } from "../../grounded/grounded-result.js";
import type { OutputFlags } from "../answer-output.js";
import type { Assistant, AssistantFlags } from "../assistant.js";

/** The flags of `cip playground`. */
export interface PlaygroundFlags extends AssistantFlags, OutputFlags {
  readonly domain?: string;
  readonly web?: boolean;
  readonly port?: number;
}

/** A question that was answered, with what its selection depended on. */
export interface AnsweredTurn {
  readonly result: GroundedResult;
  readonly policy: string | undefined;
  readonly previousScaffoldId: string | undefined;
}

/** What the playground remembers between lines. */
export interface Session {
  readonly flags: PlaygroundFlags;
  readonly assistant: Assistant;
  readonly conversation: Conversation<GroundedResult>;
  /** The newest value of each context export. */
  readonly exports: Map<string, unknown>;
  policy: string | undefined;
  lastTurn: AnsweredTurn | undefined;
}
