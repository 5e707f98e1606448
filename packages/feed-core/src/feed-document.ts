import type { Grounding } from "./document/grounding.js";
import { GROUNDINGS } from "./document/grounding.js";
import { IdRegister } from "./document/id-register.js";
import { type FieldValue, optionalText, requiredChoice, textOf, textRecordOf } from "./document/inputs.js";
import { isTooLarge, TOO_LARGE } from "./document/limits.js";
import type { Claim, Evidence, FeedContent, FeedFormat, RecordedAnswer } from "./document/model.js";
import { isProvenance } from "./document/provenance-attribute.js";
import { quote } from "./document/quote.js";
import { isRecordedAnswer } from "./document/recorded-answer.js";
import { CONFIDENCES, EVIDENCE_TYPES, VERSION } from "./document/vocabulary.js";
import { FeedError } from "./errors.js";
import { type ParseOptions, readContent } from "./format/parse/read-content.js";
import { renderMarkdown } from "./format/render/markdown.js";
import { renderHtml } from "./page/page.js";
import { type ValidationResult, validate } from "./validate/validate.js";

/** The head of a new document. */
export interface FeedDocumentOptions {
  readonly title: string;
  readonly author?: string;
  readonly created?: string;
  readonly summary?: string;
  /** Default `"strict"`. */
  readonly grounding?: Grounding;
  readonly metadata?: Readonly<Record<string, string>>;
  readonly answer?: RecordedAnswer;
  readonly sections?: FeedContent["sections"];
}

/** A block to add. An omitted id is the next free one. */
export type EvidenceInput = Partial<Omit<Evidence, "fields">> & {
  readonly fields: Readonly<Record<string, FieldValue>>;
};

/** A claim to add. An omitted id is the next free one. */
export type ClaimInput = Partial<Claim> & Pick<Claim, "text">;

/** A FEED document: numbered evidence, with the claims and findings that rest on it. Texts are trimmed. */
export class FeedDocument implements FeedContent {
  readonly version: string = VERSION;
  readonly grounding: Grounding;
  readonly title: string;
  readonly author?: string;
  readonly created?: string;
  readonly summary?: string;
  readonly metadata: Readonly<Record<string, string>>;
  readonly answer?: RecordedAnswer;
  readonly sections: Readonly<Record<string, string>>;
  readonly claims: readonly Claim[] = [];
  readonly findings: readonly string[] = [];
  readonly evidence: readonly Evidence[] = [];
  readonly #claimIds = new IdRegister("C", this.claims);
  readonly #evidenceIds = new IdRegister("E", this.evidence);

  constructor(options: FeedDocumentOptions) {
    this.grounding = requiredChoice(GROUNDINGS, options?.grounding ?? "strict", "grounding");
    this.title = textOf(options?.title, '"title"');
    this.author = optionalText("author", options.author).author;
    this.created = optionalText("created", options.created).created;
    this.summary = optionalText("summary", options.summary).summary;
    this.metadata = textRecordOf(options.metadata ?? {}, "metadata");
    this.answer = options.answer && copyOfAnswer(options.answer);
    this.sections = textRecordOf(options.sections ?? {}, "sections");
  }

  /** The same as `parse`, under the Python library's name. It reads HTML too. */
  static fromMarkdown(text: string, options: ParseOptions = {}): FeedDocument {
    const content = readContent(text, options);
    const doc = new FeedDocument(content);
    // The reader has made every check that addEvidence and addClaim would.
    for (const block of content.evidence) (doc.evidence as Evidence[]).push(block);
    for (const claim of content.claims) (doc.claims as Claim[]).push(claim);
    for (const finding of content.findings) doc.addFinding(finding);
    return doc;
  }

  /** Adds a block and returns it. Refuses a malformed or repeated id, and a block without fields. */
  addEvidence(input: EvidenceInput): Evidence {
    const block: Evidence = {
      id: this.#evidenceIds.admit(input.id),
      type: requiredChoice(EVIDENCE_TYPES, input.type ?? "data", "type"),
      confidence: requiredChoice(CONFIDENCES, input.confidence ?? "medium", "confidence"),
      fields: textRecordOf(input.fields ?? {}, "fields"),
      ...optionalText("note", input.note),
      ...(input.provenance && { provenance: input.provenance }),
    };
    if (block.provenance && !isProvenance(block.provenance)) {
      throw new FeedError("invalid_provenance", `The provenance of ${block.id} does not have the shape of Provenance.`);
    }
    if (Object.keys(block.fields).length === 0) {
      throw new FeedError("no_fields", `${block.id} has no fields. Give it at least one key and value.`);
    }
    (this.evidence as Evidence[]).push(block);
    return block;
  }

  /** Adds a claim and returns it. Its evidence must have been added first. */
  addClaim(input: ClaimInput): Claim {
    const claim: Claim = {
      id: this.#claimIds.admit(input.id),
      text: textOf(input.text, "A claim's text"),
      evidence: [...new Set(input.evidence)],
      ...optionalText("decision", input.decision),
    };
    for (const id of claim.evidence) {
      if (this.#evidenceIds.has(id)) continue;
      const message = `${claim.id} rests on ${quote(String(id))}, which the document lacks. Add that evidence first.`;
      throw new FeedError("missing_evidence", message);
    }
    (this.claims as Claim[]).push(claim);
    return claim;
  }

  /** Adds a paragraph of prose that cites evidence as `[E001]`. A blank one adds nothing. */
  addFinding(text: string): void {
    const finding = textOf(text, "A finding");
    if (finding !== "") (this.findings as string[]).push(finding);
  }

  /** The document as Markdown, or as one self-contained page. `parse` reads either back without loss. */
  render(format: FeedFormat | "markdown" = "md"): string {
    const render =
      requiredChoice(["md", "markdown", "html"], format, "format") === "html" ? renderHtml : renderMarkdown;
    const text = render(this);
    if (isTooLarge(text)) throw new FeedError("document_too_large", TOO_LARGE);
    return text;
  }

  toMarkdown(): string {
    return this.render("md");
  }

  toHtml(): string {
    return this.render("html");
  }

  /** Lists the document's problems, as `validate` does. */
  validate(): ValidationResult {
    return validate(this);
  }

  /** The content as plain data. */
  toJSON(): FeedContent {
    const entries = Object.entries(this).filter(([, value]) => value !== undefined);
    return structuredClone(Object.fromEntries(entries)) as FeedContent;
  }
}

function copyOfAnswer(answer: RecordedAnswer): RecordedAnswer {
  if (!isRecordedAnswer(answer)) {
    throw new FeedError("invalid_answer", '"answer" must hold a text, options of verify and a list of claim ids.');
  }
  const { text, options, claims, gaps, checkedBy } = answer;
  return JSON.parse(JSON.stringify({ text, options, claims, gaps, checkedBy }));
}
