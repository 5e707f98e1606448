import type { CallOptions, Content, GenerateResult } from "./sdk-types.js";

/** How a text ends: with the reply, before a tool call or the like, at the token limit or a filter, or in an error. */
export type TextEnd = "whole" | "paused" | "cut" | "failed";

/** The check of one run of text. Each method gives the text to release. */
export interface TextCheck {
  readonly halted: boolean;
  /** As a guard session's. */
  readonly deadline: Promise<undefined> | undefined;
  push(chunk: string): string | Promise<string>;
  end(how: TextEnd): Promise<string>;
}

/** Where a value stands in JSON output. */
export interface ValuePlace {
  readonly key: string;
  /** The keys above it and the names beside it, which say what it is of. */
  readonly labels: readonly string[];
}

/** All that is checked of one model call. */
export interface CallCheck {
  /** What the model is called with. */
  readonly params: CallOptions;
  openText(): TextCheck;
  /** Gives a string of JSON output as it may be released. */
  checkString(text: string, place: ValuePlace): Promise<string>;
  /** Whether a number of JSON output may be released. */
  checkNumber?(written: string, place: ValuePlace): boolean;
  /** Takes in the result of a tool that the provider ran. */
  addResult?(result: Extract<Content, { type: "tool-result" }>): Promise<void>;
  /** Called after the last text. Gives our part of the call's `providerMetadata`. */
  close?(): Promise<NonNullable<GenerateResult["providerMetadata"]>>;
}

export function textEndOf({ unified }: GenerateResult["finishReason"]): TextEnd {
  if (unified === "error") return "failed";
  if (unified === "tool-calls") return "paused";
  return unified === "length" || unified === "content-filter" ? "cut" : "whole";
}
