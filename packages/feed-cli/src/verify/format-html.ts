import { FeedDocument } from "@feed/core";
import { describeCoverage } from "@feed/core/kit";
import { type Outcome, verdictOf } from "./case.js";
import { escapeMarkup } from "./escape-markup.js";
import { excerptsOf, expectationOf, quotationOf } from "./excerpts.js";
import { type Run, ruleLines } from "./run.js";

const STYLE = `:root{color-scheme:light dark;--good:#17663a;--bad:#b3261e}
@media(prefers-color-scheme:dark){:root{--good:#7fd6a2;--bad:#ffaaa3}}
body{font:16px/1.55 system-ui,sans-serif;max-width:48rem;margin:2rem auto;padding:0 1rem;overflow-wrap:anywhere}
section{border-top:1px solid #8886;margin-top:1.5rem}h2{font-size:1.05rem}.good{color:var(--good)}.bad{color:var(--bad)}
blockquote{margin:.5rem 0;padding:.5rem .8rem;background:#8881;white-space:pre-wrap}li{margin:.5rem 0}small{display:block}`;

/** The page of the `only` answer, which is a FEED document itself, or else an overview of the batch. */
export function formatHtml({ outcomes, only, rules, summary }: Run): string {
  // A page checks its answer again by itself, but has no data to do so with.
  if (only && !only.dataCheck?.mismatches.length) return withAnswer(only).render("html");
  const failuresFirst = outcomes.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Verified answers</title><style>${STYLE}</style></head>
<body><main><h1>${summary}</h1>
${
  rules.length > 0
    ? `<ul>${ruleLines(rules)
        .map((line) => `<li>${escapeMarkup(line.trim())}</li>`)
        .join("")}</ul>`
    : ""
}
${failuresFirst.map(section).join("\n")}
</main></body></html>
`;
}

function withAnswer({ doc, answer, options }: Outcome): FeedDocument {
  const copy = new FeedDocument({ ...doc, answer: { text: answer, options, claims: doc.answer?.claims ?? [] } });
  for (const block of doc.evidence) copy.addEvidence(block);
  for (const claim of doc.claims) copy.addClaim(claim);
  for (const finding of doc.findings) copy.addFinding(finding);
  return copy;
}

function section(outcome: Outcome): string {
  const { id, ok, answer, report, options } = outcome;
  const { checked, notChecked } = describeCoverage(report, options.level);
  const findings = excerptsOf(answer, report.findings).map(({ finding, before, marked, after }) => {
    const line =
      marked &&
      `<blockquote>${escapeMarkup(before)}<mark>${escapeMarkup(marked)}</mark>${escapeMarkup(after)}</blockquote>`;
    return `<li><b>${finding.severity}:</b> ${escapeMarkup(finding.message)}${line}${escapeMarkup(quotationOf(finding, outcome.doc) ?? expectationOf(finding) ?? "")}</li>`;
  });
  return `<section><h2>${escapeMarkup(id)}: <span class="${ok ? "good" : "bad"}">${verdictOf(outcome)}</span></h2>
${options.question ? `<p><b>Question:</b> ${escapeMarkup(options.question)}</p>` : ""}
${findings.length > 0 ? `<ul>${findings.join("")}</ul>` : ""}
<details><summary>The answer</summary><blockquote>${escapeMarkup(answer)}</blockquote></details>
<small>Checked: ${checked}</small><small>Not checked: ${notChecked}</small></section>`;
}
