import type { Claim, Evidence, FeedContent, Grounding, RecordedAnswer } from "./document/model.js";

/** The head of a new document. */
export interface FeedDocumentOptions {
  readonly title: string;
  readonly author?: string;
  readonly created?: string;
  readonly summary?: string;
  readonly grounding?: Grounding;
  readonly metadata?: Readonly<Record<string, string>>;
  readonly answer?: RecordedAnswer;
}

/** A block to add. An omitted id is the next free one. */
export type EvidenceInput = Partial<Omit<Evidence, "fields">> & {
  readonly fields: Readonly<Record<string, string | number | bigint | boolean>>;
};

/** A claim to add. An omitted id is the next free one. */
export type ClaimInput = Partial<Claim> & Pick<Claim, "text">;

/** A FEED document: numbered evidence, with the claims and findings that rest on it. */
export class FeedDocument implements FeedContent {
  readonly version: string = "0.2";
  readonly grounding: Grounding;
  readonly title: string;
  readonly author?: string;
  readonly created?: string;
  readonly summary?: string;
  readonly metadata: Readonly<Record<string, string>>;
  readonly answer?: RecordedAnswer;
  readonly evidence: Evidence[] = [];
  readonly claims: Claim[] = [];
  readonly findings: string[] = [];

  constructor(options: FeedDocumentOptions) {
    this.title = options.title;
    this.author = options.author;
    this.created = options.created;
    this.summary = options.summary;
    this.grounding = options.grounding ?? "strict";
    this.metadata = options.metadata ?? {};
    this.answer = options.answer;
  }

  addEvidence(input: EvidenceInput): Evidence {
    const block: Evidence = {
      ...input,
      id: input.id ?? `E${String(this.evidence.length + 1).padStart(3, "0")}`,
      type: input.type ?? "data",
      confidence: input.confidence ?? "medium",
      fields: Object.fromEntries(Object.entries(input.fields).map(([key, value]) => [key, String(value)])),
    };
    this.evidence.push(block);
    return block;
  }

  addClaim(input: ClaimInput): Claim {
    const claim: Claim = { ...input, id: input.id ?? `C${this.claims.length + 1}`, evidence: input.evidence ?? [] };
    this.claims.push(claim);
    return claim;
  }

  addFinding(text: string): void {
    this.findings.push(text);
  }
}
