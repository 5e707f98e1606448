/** A named value that a scaffold takes from, or hands to, other scaffolds. */
export interface ContextField {
  readonly fieldName: string;
  readonly type: string;
  readonly description: string;
}

/** A reasoning framework for one kind of question: its YAML file in camelCase, with every default filled in. */
export interface Scaffold {
  readonly id: string;
  readonly version: string;
  readonly domain: string;
  readonly displayName: string;
  readonly description: string;
  readonly applicability: {
    readonly tools: readonly string[];
    readonly keywords: readonly string[];
    readonly intentSignals: readonly string[];
  };
  readonly framing: {
    readonly role: string;
    readonly perspective: string;
    readonly tone: string;
    readonly toneVariants: Readonly<Record<string, string>>;
  };
  readonly reasoningFramework: { readonly steps: readonly string[]; readonly [key: string]: unknown };
  readonly domainKnowledgeActivation: readonly string[];
  readonly outputCalibration: {
    readonly format: string;
    readonly formatOptions: readonly string[];
    readonly maxLengthGuidance: string;
    readonly mustInclude: readonly string[];
    readonly neverInclude: readonly string[];
  };
  readonly guardrails: {
    readonly disclaimers: readonly string[];
    readonly escalationTriggers: readonly string[];
    readonly prohibitedActions: readonly string[];
  };
  readonly contextAccepts: readonly ContextField[];
  readonly contextExports: readonly ContextField[];
  readonly dataRequirements: readonly { readonly sourceId: string; readonly required: boolean }[];
  readonly tags: readonly string[];
}
