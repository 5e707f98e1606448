import { Guard, type GuardOptions, type SafetyRules } from "@cip/core";
import type { LanguageModelMiddleware } from "ai";
import type { TextCheck } from "./call-check.js";
import { checkingMiddleware } from "./checking-middleware.js";

/** The settings of the middleware. The signal is that of each call. */
export type GuardMiddlewareOptions = Omit<GuardOptions, "signal" | "statements">;

/** Middleware for the AI SDK's `wrapLanguageModel`: escalations before the model, and the checks on its text. */
export function guardMiddleware(rules: SafetyRules, options: GuardMiddlewareOptions = {}): LanguageModelMiddleware {
  const guard = new Guard(rules);
  return checkingMiddleware(guard, options.onFlag, ({ params, isStream }) => {
    const ofCall = { ...options, signal: params.abortSignal };
    return {
      params,
      openText(): TextCheck {
        const session = guard.open({ ...ofCall, onViolation: options.onViolation ?? (isStream ? "halt" : "redact") });
        return {
          get deadline(): TextCheck["deadline"] {
            return session.deadline;
          },
          get halted(): boolean {
            return session.halted;
          },
          push: (chunk) => session.push(chunk),
          end: async (how) => (how === "failed" ? "" : session.end({ brokeOff: how === "cut" })),
        };
      },
      checkString: async (text) => (await guard.check(text, ofCall)).content,
    };
  });
}
