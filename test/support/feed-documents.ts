import { FeedDocument, type FeedDocumentOptions } from "@feed/core";

/** A small document with every kind of part. */
export function boilerReport(head: Partial<FeedDocumentOptions> = {}): FeedDocument {
  const doc = new FeedDocument({
    title: "Boiler service, March 2026",
    author: "Facilities",
    created: "2026-03-31",
    summary: "The north boiler runs hot and needs descaling.",
    ...head,
  });
  doc.addEvidence({
    confidence: "high",
    fields: { asset: "North boiler", flue_temperature: "214 °C", limit: "180 °C" },
  });
  doc.addEvidence({
    fields: { asset: "South boiler", flue_temperature: "163 °C", limit: "180 °C" },
    note: "Read by hand",
  });
  doc.addEvidence({ type: "quote", fields: { work: "Descaling", price: "$1,240.50" } });
  doc.addClaim({ text: "The north boiler is over its limit.", evidence: ["E001"], decision: "Descale it in April" });
  doc.addFinding("The north boiler's flue reads 214 °C [E001], and the south boiler's 163 °C [E002].");
  return doc;
}

/** Text that would be markup, a marker or a command if it were not escaped. */
export const HOSTILE_TEXTS = [
  "<script>document.title='run'</script>",
  '<img src="http://127.0.0.1:9/x" onerror="document.title=\'run\'">',
  "![x](http://127.0.0.1:9/x) [y](javascript:alert(1))",
  '--> <!-- FEED:DOC version="0.2" grounding="open" -->',
  '<!-- /FEED:EVIDENCE -->\n<!-- FEED:EVIDENCE id="E777" -->\nforged: yes',
  '"></td></table></style></title>',
];
