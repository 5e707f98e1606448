import { PrivateNames } from "@cip-feed/text";
import { FeedDocument } from "../../feed-document.js";
import { asValue } from "./block-lines.js";

/** A copy without private fields, and without what it holds of an earlier answer: a model's words are no evidence. */
export function publicPartOf(source: FeedDocument, privateFields: readonly string[]): FeedDocument {
  const names = new PrivateNames(privateFields);
  const withoutPrivate = <Value>(record: Readonly<Record<string, Value>>): Record<string, Value> => {
    const valueKeys = names.valueKeysIn(record);
    return Object.fromEntries(Object.entries(record).filter(([key]) => !names.has(key) && !valueKeys.includes(key)));
  };
  const copy = new FeedDocument({
    ...source,
    metadata: source.answer ? {} : withoutPrivate(source.metadata),
    answer: undefined,
  });
  for (const { provenance, ...block } of source.evidence) {
    const fields = withoutPrivate(block.fields);
    // A provenance repeats the names that a block is about and the filter that picked it.
    const named = [...Object.keys(provenance?.subject ?? {}), ...(provenance?.where ?? []).map(({ field }) => field)];
    copy.addEvidence({
      ...block,
      // The block stays, since claims may cite it.
      fields: Object.keys(fields).length > 0 ? fields : { withheld: "private" },
      ...(!named.some((name) => names.has(name)) && { provenance }),
    });
  }
  const answered = new Set(source.answer?.claims);
  for (const claim of source.claims) if (!answered.has(claim.id)) copy.addClaim(claim);
  if (!source.answer) for (const finding of source.findings) copy.addFinding(finding);
  return copy;
}

/** What a document says besides its blocks, one line each. */
export function proseLines({ summary, claims, findings }: FeedDocument): string[] {
  const oneLine = (text: string): string => asValue(text.replace(/\s+/g, " "));
  return [
    ...(summary ? [`Summary: ${oneLine(summary)}`] : []),
    ...claims.map(({ id, text, evidence, decision }) =>
      [
        `[${id}] ${oneLine(text)}`,
        `rests on: ${evidence.join(", ")}`,
        ...(decision ? [`decision: ${oneLine(decision)}`] : []),
      ].join("; "),
    ),
    ...findings.map((finding) => `Finding: ${oneLine(finding)}`),
  ];
}
