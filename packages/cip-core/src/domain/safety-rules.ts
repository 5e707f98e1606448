/** Personal data that can be masked in an answer. */
export type PersonalDataKind = "email" | "phone" | "card" | "iban" | "ssn";

/** A situation that is answered with a fixed reply. */
export interface Escalation {
  readonly name: string;
  /** When it applies, in a sentence. The model reads this to raise the escalation by meaning. */
  readonly description?: string;
  /** Phrases in the person's message. */
  readonly phrases?: readonly string[];
  /** RE2 patterns in the person's message. */
  readonly patterns?: readonly string[];
  /** A test of the request's data. */
  readonly when?: (data: unknown) => boolean;
  readonly reply: string;
  /** `"replace"` (default) answers with `reply` alone; `"prepend"` puts it before the model's answer. */
  readonly mode?: "replace" | "prepend";
}

/** The rules that every answer of a domain must meet. No policy relaxes them. */
export interface SafetyRules {
  /** Rule name to forbidden phrases. */
  readonly prohibitedIndicators?: Readonly<Record<string, readonly string[]>>;
  /** A match that lies inside one of these is fine. */
  readonly allowedPhrases?: readonly string[];
  /** Rule name to a case-insensitive RE2 pattern. */
  readonly regexGuardrailPolicies?: Readonly<Record<string, string>>;
  readonly personalData?: readonly PersonalDataKind[];
  /** Stands, literally, in place of each offending sentence. */
  readonly redactionMessage?: string;
  readonly escalations?: readonly Escalation[];
}
