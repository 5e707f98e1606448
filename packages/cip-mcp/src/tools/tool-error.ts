import { CipError, type CipErrorOptions } from "@cip/core";
import { type CallToolResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";

/** A failure whose message is meant for the caller. Throw it from `getData`: any other error's text is withheld. */
export class ToolError extends CipError {
  override readonly name: string = "ToolError";

  constructor(code: string, message: string, options?: Pick<CipErrorOptions, "cause" | "retryable">) {
    super(code, message, options);
  }
}

type Log = (error: unknown) => void;

/** Errors of the core that speak only of the request and the scaffolds, which the caller can read anyway. */
const PUBLIC_CODES: ReadonlySet<string> = new Set(["unknown_scaffold", "missing_data", "input_too_long"]);

/** What the caller is told in place of a message that may hold a path, an address or a vendor's text. */
const STAND_INS: readonly (readonly [code: RegExp, message: string])[] = [
  [/^no_scaffold$/, "No scaffold fits this question. Rephrase it, or pass scaffold_id."],
  [/^store_unavailable$/, "The conversation store is out of reach."],
  [/^conversation_conflict$/, "Other turns of this conversation came first, so this one was not kept."],
  [/^unknown_state_version$/, "This was stored by another version of the server. Start a new conversation."],
  [/^conversation_too_large$/, "The conversation is too large to keep. Ask about less data."],
  [/^database_/, "The database gave no answer."],
  [/^provider_/, "The model gave no answer."],
];

function publicMessage(error: CipError): string {
  // By name, since a program may load both the ESM and the CommonJS build.
  if (error.name === "ToolError" || PUBLIC_CODES.has(error.code)) return error.message;
  return STAND_INS.find(([code]) => code.test(error.code))?.[1] ?? "The server could not complete the call.";
}

/** A table of a database fails with an error of its own, whose code tells a caller whether to try again. */
function withCode(error: unknown): CipError {
  if (error instanceof CipError) return error;
  const { code, retryable } = Object(error) as { code?: unknown; retryable?: unknown };
  const isDatabase = typeof code === "string" && /^database_[a-z]+$/.test(code) && typeof retryable === "boolean";
  return isDatabase ? new CipError(code, "", { retryable }) : new CipError("internal_error", "");
}

function describe(error: unknown, onError: Log | undefined): { text: string; code: string; retryable: boolean } {
  try {
    onError?.(error);
  } catch {
    // The SDK would send the caller whatever a failing log throws.
  }
  const known = withCode(error);
  const { code, retryable } = known;
  return { text: `${publicMessage(known)}${retryable ? " Please retry in a moment." : ""} (${code})`, code, retryable };
}

/**
 * Hands a failure to `onError`, and turns it into a tool result that holds no key, path or stack.
 * Its code is in `_meta["cip/error"]`.
 */
export function toToolError(error: unknown, onError?: Log): CallToolResult {
  const { text, ...details } = describe(error, onError);
  // Some clients check structured content against the output schema even for an error.
  return { isError: true, content: [{ type: "text", text }], _meta: { "cip/error": details } };
}

/** The same for a resource or a prompt to throw: the SDK would send the message of any other error as it is. */
export function toProtocolError(error: unknown, onError?: Log): ProtocolError {
  const { text, ...details } = describe(error, onError);
  return new ProtocolError(ProtocolErrorCode.InternalError, text, details);
}
