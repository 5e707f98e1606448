import type { SafetyRules } from "../safety/rules.js";

/** Texts that CIP adds to an answer, for other languages. */
export interface DomainMessages {
  /** Stands in for an answer that the model declined to give, or of which nothing could be released. */
  readonly refusal?: string;
  /** Opens the footer of disclaimers. */
  readonly disclaimerLabel?: string;
  /** Opens the footer that names the data's source. */
  readonly dataSourceLabel?: string;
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
