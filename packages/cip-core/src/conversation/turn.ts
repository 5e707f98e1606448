import { omitPrivateFields } from "../domain/private-fields.js";
import type { ChatMessage } from "../llm/provider.js";
import type { CipResult, RunOptions } from "../run/runner.js";
import type { ConversationState } from "./state.js";

/** What a conversation may remember. */
export interface Retention {
  readonly maxHistoryTurns: number;
  readonly privateFields: readonly string[];
}

/** One run of one turn, on the state that a store held at `revision`. */
export interface Turn<Options extends RunOptions> {
  readonly input: string;
  readonly options: Options;
  readonly state: ConversationState;
  readonly revision: number;
}

/** The caller's options, with what the conversation remembers beneath them. */
export function turnOptions<Options extends RunOptions>(
  given: Options,
  state: ConversationState,
  { maxHistoryTurns }: Retention,
): Options {
  const { scaffoldId: previousScaffoldId, runnerState } = state;
  const context = { ...state.exports, ...given.crossDomainContext };
  const selection = { ...given.selection, context: { previousScaffoldId, ...given.selection?.context } };
  return {
    ...given,
    chatHistory: [...(given.chatHistory ?? []), ...lastTurns(state.history, maxHistoryTurns)],
    dataContext: mergeData(state.data, given.dataContext),
    ...(Object.keys(context).length > 0 && { crossDomainContext: context }),
    ...(previousScaffoldId !== undefined && { selection }),
    ...(runnerState !== undefined && { runnerState }),
  };
}

/** The state once a turn has given its result. */
export function stateAfter(
  { input, options, state }: Turn<RunOptions>,
  result: CipResult,
  retention: Retention,
): ConversationState {
  const privateFields = [...new Set([...retention.privateFields, ...result.privateFields])];
  const exports = { ...state.exports, ...result.response.contextExports };
  const history: ChatMessage[] = [
    ...state.history,
    { role: "user", content: input },
    { role: "assistant", content: result.response.content },
  ];
  return {
    turnCount: state.turnCount + 1,
    history: lastTurns(history, retention.maxHistoryTurns),
    exports: omitPrivateFields(exports, privateFields) as ConversationState["exports"],
    scaffoldId: result.scaffoldId ?? state.scaffoldId,
    runnerState: result.runnerState ?? state.runnerState,
    data: omitPrivateFields(options.dataContext, privateFields),
  };
}

export function lastTurns(history: readonly ChatMessage[], turns: number): ChatMessage[] {
  return history.slice(Math.max(0, history.length - 2 * turns));
}

/** Two plain objects merge by key, the newer winning. Any other data replaces what was kept, and `null` clears it. */
function mergeData(kept: unknown, given: unknown): unknown {
  if (given === undefined) return kept;
  return isPlainObject(kept) && isPlainObject(given) ? { ...kept, ...given } : (given ?? undefined);
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
