import { CipError } from "../errors.js";
import type { ChatMessage } from "../llm/provider.js";
import { KeptData } from "./kept-data.js";
import { parseTagged, stringifyTagged, tooLarge } from "./tagged-json.js";

const VERSION = 1;

/** All that a conversation carries from one turn to the next. */
export interface ConversationState {
  readonly turnCount: number;
  readonly history: readonly ChatMessage[];
  readonly exports: Readonly<Record<string, unknown>>;
  readonly scaffoldId?: string;
  readonly runnerState?: unknown;
  readonly data: KeptData;
}

export const EMPTY_STATE: ConversationState = {
  turnCount: 0,
  history: Object.freeze([]),
  exports: {},
  data: KeptData.NONE,
};

/** The text that a store keeps. */
export function encodeState({ data, ...state }: ConversationState): string {
  const present = Object.entries(state).filter(([, value]) => value !== undefined);
  try {
    const rest = stringifyTagged({ version: VERSION, ...Object.fromEntries(present) });
    // The data may be large, and is already written.
    return data.json === undefined ? rest : `${rest.slice(0, -1)},"data":${data.json}}`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw tooLarge();
  }
}

/** Reads what `encodeState` wrote, and refuses anything else. `earlier` holds the handles, which no store does. */
export function decodeState(text: string, earlier: KeptData): ConversationState {
  // A parser's error would quote the text, so there is no cause.
  const parsed = parseOrUndefined(text);
  if (!isRecord(parsed) || typeof parsed.version !== "number") throw damaged();
  const { version, data, ...state } = parsed;
  if (version !== VERSION) throw unknownVersion(version);
  if (!isState(state)) throw damaged();
  const wasReset = state.turnCount === 0;
  return { ...state, data: KeptData.stored(data, wasReset ? KeptData.NONE : earlier) };
}

function parseOrUndefined(text: string): unknown {
  try {
    return parseTagged(text);
  } catch {
    return undefined;
  }
}

function isState(state: object): state is Omit<ConversationState, "data"> {
  const { turnCount, history, exports, scaffoldId = "" } = state as Record<string, unknown>;
  const hasHistory = Array.isArray(history) && history.every(isMessage);
  return hasHistory && Number.isInteger(turnCount) && isRecord(exports) && typeof scaffoldId === "string";
}

function isMessage(value: unknown): boolean {
  return isRecord(value) && (value.role === "user" || value.role === "assistant") && typeof value.content === "string";
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function unknownVersion(version: number): CipError {
  return new CipError(
    "unknown_state_version",
    `The conversation is stored in format version ${version}, and this release reads version ${VERSION}. ` +
      "It was left untouched: upgrade, or start a new conversation.",
  );
}

function damaged(): CipError {
  return new CipError(
    "invalid_state",
    "What is stored under this id is not a conversation. It was left untouched: delete it, or use another id.",
  );
}
