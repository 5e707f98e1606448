import type { ChatMessage } from "../llm/provider.js";
import type { RunPolicy } from "../policy/run-policy.js";
import type { Scaffold } from "../scaffold/scaffold.js";

/** The settings of a request that go into its prompt. */
export interface PromptOptions {
  /** The data to answer from: any JSON value. */
  readonly dataContext?: unknown;
  /** A policy, or one in plain English: "be concise, bullet points". */
  readonly policy?: RunPolicy | string;
  /** `false` keeps this request's policy from relaxing anything, whatever the domain allows. */
  readonly allowRelaxation?: false;
  /** Values that other scaffolds exported. They are context, never evidence. */
  readonly crossDomainContext?: Readonly<Record<string, unknown>>;
  readonly chatHistory?: readonly ChatMessage[];
  /** Added to the system message. */
  readonly instructions?: string;
  /** Replaces the rendered data. A function is called once, after selection, with the data less its private fields. */
  readonly dataText?: string | ((request: { readonly scaffold: Scaffold; readonly data: unknown }) => string);
}
