import type { SafetyRules } from "./safety-rules.js";

/** The texts that code, not a model, puts into an answer. */
export interface FixedTexts {
  /** Stands in for an answer that the model declined to give, or of which nothing could be released. */
  readonly refusal?: string;
  /** Stands in place of a statement that could not be confirmed. */
  readonly withheld?: string;
  /** Stands in place of an unconfirmed figure in a statement that sends the reader to help. */
  readonly withheldFigure?: string;
  /** Tells what a total leaves out, which is put in for `{items}`. */
  readonly leftOut?: string;
  /** Follows an answer that ran into the token limit, or that the model broke off. */
  readonly cutShort?: string;
  /** Is added where advice to get urgent help could not be released in the model's words. */
  readonly urgentHelp?: string;
  /** Stands in place of a sentence that breaks a rule. It wins over `redactionMessage`. */
  readonly redaction?: string;
  /** Opens the footer of disclaimers. */
  readonly disclaimerLabel?: string;
  /** Opens the footer that names the data's source. */
  readonly dataSourceLabel?: string;
  readonly emailMask?: string;
  readonly phoneMask?: string;
  readonly cardMask?: string;
  readonly ibanMask?: string;
  readonly ssnMask?: string;
  /** From a disclaimer or an escalation's reply, as it is written, to what is shown instead. */
  readonly translations?: Readonly<Record<string, string>>;
}

/** A domain's fixed texts. */
export interface DomainMessages extends FixedTexts {
  /** By language tag, as "de" or "pt-BR", the texts for a request with that `locale`. */
  readonly locales?: Readonly<Record<string, FixedTexts>>;
}

/** All that CIP knows of a domain beside its scaffolds. In snake_case it is a `_domain.yaml`. */
export interface DomainConfig extends SafetyRules {
  readonly name: string;
  readonly systemPrompt: string;
  readonly displayName?: string;
  /** The scaffold for a question that no other one fits. */
  readonly defaultScaffoldId?: string;
  /** The heading of the data in the prompt. */
  readonly dataContextLabel?: string;
  /** Data keys, at any depth, that never reach a provider, a log, a store or a document. */
  readonly privateFields?: readonly string[];
  /** Whether a policy may relax a scaffold's disclaimers and prohibited actions. Default true. */
  readonly allowRelaxation?: boolean;
  readonly messages?: DomainMessages;
}
