import { CipError } from "../errors.js";
import type { ChatMessage } from "../llm/provider.js";
import { parseTagged, stringifyTagged } from "./tagged-json.js";

const VERSION = 1;

/** All that a conversation carries from one turn to the next. */
export interface ConversationState {
  readonly turnCount: number;
  readonly history: readonly ChatMessage[];
  readonly exports: Readonly<Record<string, unknown>>;
  readonly scaffoldId?: string;
  readonly runnerState?: unknown;
  readonly data?: unknown;
}

export const EMPTY_STATE: ConversationState = { turnCount: 0, history: Object.freeze([]), exports: {} };

/** The text that a store keeps. */
export function encodeState(state: ConversationState): string {
  const present = Object.entries(state).filter(([, value]) => value !== undefined);
  try {
    return stringifyTagged({ version: VERSION, ...Object.fromEntries(present) });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new CipError("conversation_too_large", "The conversation is past 512 MiB as JSON. Give it less data.");
  }
}

/** Reads what `encodeState` wrote, and refuses anything else. */
export function decodeState(text: string): ConversationState {
  // A parser's error would quote the text, so there is no cause.
  const parsed = parseOrUndefined(text);
  if (!isRecord(parsed) || typeof parsed.version !== "number") throw damaged();
  const { version, ...state } = parsed;
  if (version !== VERSION) throw unknownVersion(version);
  if (!isState(state)) throw damaged();
  return state;
}

function parseOrUndefined(text: string): unknown {
  try {
    return parseTagged(text);
  } catch {
    return undefined;
  }
}

function isState(state: object): state is ConversationState {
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
