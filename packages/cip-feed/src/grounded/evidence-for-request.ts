import { type CipWarning, omitPrivateFields, type Scaffold } from "@cip/core";
import { type EvidenceInput, type EvidenceOptions, FeedDocument, type Grounding, parse } from "@feed/core";
import type { DataEvidence } from "./data-evidence.js";
import { fingerprint, type GroundingState } from "./grounding-state.js";
import { referenceBlocks } from "./reference-blocks.js";
import { assignStableIds } from "./stable-ids.js";

/** What a request's evidence is made from. */
export interface EvidenceRequest {
  /** Without its private fields. */
  readonly data: unknown;
  /** Not called where a document is supplied. */
  readonly evidenceOfData: () => DataEvidence;
  readonly supplied: FeedDocument | undefined;
  readonly scaffold: Scaffold | undefined;
  readonly state: GroundingState;
  readonly privateFields: readonly string[];
  readonly grounding: Grounding;
  readonly options: EvidenceOptions | undefined;
}

/** The document that the model reads, and what the conversation keeps of it. */
export interface RequestEvidence {
  readonly document: FeedDocument;
  readonly state: GroundingState;
  readonly warnings: readonly CipWarning[];
}

/** The supplied document that applies to a turn: the one given now, else an earlier one while the data is the same. */
export function suppliedDocument(
  given: FeedDocument | undefined,
  readData: () => unknown,
  { supplied }: GroundingState,
): FeedDocument | undefined {
  return (
    given ?? (supplied && supplied.dataFingerprint === fingerprint(readData()) ? parse(supplied.markdown) : undefined)
  );
}

/** Joins the caller's data or document with the figures of the scaffold's own knowledge. */
export function evidenceForRequest(request: EvidenceRequest): RequestEvidence {
  const { data, supplied, scaffold, state, grounding, options } = request;
  const { document: source, warnings: ofData } = supplied
    ? { document: withoutPrivateFields(supplied, request.privateFields), warnings: [] }
    : request.evidenceOfData();
  for (const warning of ofData) options?.onWarning?.(warning);
  const warnings: CipWarning[] = [...ofData];

  const fixed = supplied ? source.evidence : [];
  const unnumbered = [...(supplied ? [] : source.evidence), ...(scaffold ? referenceBlocks(scaffold) : [])];
  const { blocks, ids } = assignStableIds(
    unnumbered,
    state.ids,
    fixed.map(({ id }) => id),
  );
  if (blocks.length < unnumbered.length) {
    warnings.push({
      code: "evidence_full",
      message: "The document has no free id for the scaffold's reference figures.",
    });
  }

  const title = (supplied ? undefined : (options?.title ?? scaffold?.displayName)) ?? source.title;
  const document = new FeedDocument({ ...source, title, grounding });
  for (const block of [...fixed, ...blocks]) document.addEvidence(block);
  for (const claim of source.claims) document.addClaim(claim);
  for (const finding of source.findings) document.addFinding(finding);
  const kept = supplied && { markdown: source.render("md"), dataFingerprint: fingerprint(data) };
  return { document, warnings, state: { version: state.version, ids, ...(kept && { supplied: kept }) } };
}

/** Also leaves out what the document holds of an earlier answer: a model's words never become evidence. */
function withoutPrivateFields(source: FeedDocument, privateFields: readonly string[]): FeedDocument {
  const metadata = omitPrivateFields(source.answer ? {} : source.metadata, privateFields) as FeedDocument["metadata"];
  const copy = new FeedDocument({ ...source, metadata, answer: undefined });
  for (const block of source.evidence) {
    const fields = omitPrivateFields(block.fields, privateFields) as EvidenceInput["fields"];
    // The block stays, since claims may cite it.
    copy.addEvidence({ ...block, fields: Object.keys(fields).length > 0 ? fields : { withheld: "private" } });
  }
  const answered = new Set(source.answer?.claims);
  for (const claim of source.claims) if (!answered.has(claim.id)) copy.addClaim(claim);
  if (!source.answer) for (const finding of source.findings) copy.addFinding(finding);
  return copy;
}
