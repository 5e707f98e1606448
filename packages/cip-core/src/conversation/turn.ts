import { omitPrivateFields } from "../domain/private-fields.js";
import type { ChatMessage } from "../llm/provider.js";
import type { CipResult, RunOptions } from "../run/runner.js";
import type { CellMask } from "../safety/data-mask.js";
import { KeptData } from "./kept-data.js";
import type { ConversationState } from "./state.js";
import { parseTagged, stringifyTagged } from "./tagged-json.js";

/** What a conversation may remember. */
export interface Retention {
  readonly maxHistoryTurns: number;
  readonly privateFields: readonly string[];
  readonly maskText: CellMask | undefined;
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
  const options = {
    ...given,
    chatHistory: [...(given.chatHistory ?? []), ...lastTurns(state.history, maxHistoryTurns)],
    dataContext: state.data.mergedWith(given.dataContext),
    ...(Object.keys(context).length > 0 && { crossDomainContext: context }),
    ...(previousScaffoldId !== undefined && { selection }),
    ...(runnerState !== undefined && { runnerState }),
  };
  const isSameData = given.dataContext === undefined && state.data !== KeptData.NONE;
  const dataToken = given.dataContext === null ? null : isSameData ? state.data.token : {};
  // Not enumerable, so that a runner which copies the options to change the data does not pass it on.
  return Object.defineProperty(options, "dataToken", { value: dataToken, enumerable: false });
}

/** The state once a turn has given its result. */
export function stateAfter(
  { input, options, state }: Turn<RunOptions>,
  result: CipResult,
  retention: Retention,
): ConversationState {
  const privateFields = [...new Set([...retention.privateFields, ...result.privateFields])];
  const exports = { ...state.exports, ...result.response.contextExports };
  const runnerState = result.runnerState === undefined ? state.runnerState : copyOf(result.runnerState);
  const isSameData = options.dataToken === state.data.token;
  const data = isSameData
    ? state.data
    : KeptData.of(options.dataContext, privateFields, retention.maskText, options.dataToken ?? undefined);
  // A model that finds a request which it refused in the history goes on refusing.
  if (result.response.finishReason === "refusal") return { ...state, runnerState, data };
  const history: ChatMessage[] = [
    ...state.history,
    { role: "user", content: input },
    { role: "assistant", content: result.response.content },
  ];
  return {
    turnCount: state.turnCount + 1,
    history: lastTurns(history, retention.maxHistoryTurns),
    exports: copyOf(omitPrivateFields(exports, privateFields), retention.maskText) as ConversationState["exports"],
    scaffoldId: result.scaffoldId ?? state.scaffoldId,
    runnerState,
    data,
  };
}

/** The state outlives the turn in memory, where whoever holds the result must not be able to change it. */
function copyOf(value: unknown, mask?: CellMask): unknown {
  return parseTagged(stringifyTagged(value, mask));
}

export function lastTurns(history: readonly ChatMessage[], turns: number): ChatMessage[] {
  return history.slice(Math.max(0, history.length - 2 * turns));
}
