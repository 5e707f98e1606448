import type { Figure } from "@cip-feed/text";
import type { Evidence, FeedContent } from "../document/model.js";
import { indexEvidence } from "./evidence/evidence-index.js";
import { indexTexts } from "./evidence/narrative.js";
import type { Finding } from "./report.js";
import { targetsOf } from "./support/tolerance.js";
import { factsAnywhere } from "./support/values.js";
import { verify } from "./verify.js";

const WITHOUT_NARRATIVE = new WeakMap<FeedContent, FeedContent>();
const NOT_ABOUT_FIGURES = new Set(["unknown_citation", "no_citation", "empty_answer"]);

/** The figures of a claim or finding that disagree with the evidence that it cites, in its text or in `evidence`. */
export function checkProse(text: string, doc: FeedContent, evidence: readonly string[] = []): Finding[] {
  const cited = evidence.length > 0 ? `${text}\nSource: ${evidence.map((id) => `[${id}]`).join("")}` : text;
  const { findings, statements } = verify(cited, evidenceOnly(doc), { grounding: "standard" });
  if (statements.every(({ citations }) => citations.length === 0)) return [];
  return findings.filter(
    ({ code, severity }) => (severity === "error" || code === "wrong_citation") && !NOT_ABOUT_FIGURES.has(code),
  );
}

// A claim must not pass for being in the document's own claims.
function evidenceOnly(doc: FeedContent): FeedContent {
  const { version, grounding, title, evidence } = doc;
  const bare = WITHOUT_NARRATIVE.get(doc) ?? {
    version,
    grounding,
    title,
    evidence,
    metadata: {},
    claims: [],
    findings: [],
  };
  WITHOUT_NARRATIVE.set(doc, bare);
  return bare;
}

/** The figures of extracted evidence that the text it was extracted from lacks. */
export function figuresMissingFrom(
  source: string,
  evidence: readonly Evidence[],
): { id: string; field: string; text: string }[] {
  const original = indexTexts([source]);
  const isInSource = (figure: Figure): boolean => {
    // An ISO date has a year, which the text may give only once.
    const said: Figure =
      figure.kind === "date" && figure.readings[0]?.day
        ? { ...figure, readings: figure.readings.map(({ month, day }) => ({ month, day })) }
        : figure;
    return factsAnywhere(original, { figure: said, targets: targetsOf(said) }).length > 0;
  };
  return indexEvidence(evidence, {})
    .blocks.flatMap(({ facts }) => facts)
    .filter(({ figure, field }) => figure.kind !== "weekdays" && !field.figures.includes(figure))
    .filter(
      ({ figure, readings }) =>
        !isInSource(figure.kind === "quantity" ? { ...figure, readings: [...figure.readings, ...readings] } : figure),
    )
    .map(({ block, field, text }) => ({ id: block.evidence.id, field: field.key, text }));
}
