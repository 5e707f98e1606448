import { escapeHtml } from "@cip-feed/text/html";
import { counted } from "../document/counted.js";
import { escapeText, UNSAFE } from "../document/escapes.js";
import { metaLines } from "../document/meta.js";
import type { FeedContent } from "../document/model.js";
import { HEADINGS, type Part } from "../document/vocabulary.js";
import { block, marker } from "../format/render/marker.js";
import { NOTICE_LEAD, NOTICE_TITLE, noticeRules } from "../format/render/notice.js";
import { Sections } from "../format/render/sections.js";
import { answerView } from "./answer-view.js";
import { claimHtml, evidenceHtml, findingHtml } from "./blocks.js";
import { leadingChart } from "./charts.js";
import { EvidenceLinks } from "./evidence-links.js";
import { sectionFormatter } from "./formatted-text.js";
import { STYLE } from "./style.js";

/** Up to this many blocks, an answer's page shows them all. Beyond it, those that the answer uses. */
const FEW_BLOCKS = 8;

interface Page {
  readonly doc: FeedContent;
  readonly links: EvidenceLinks;
  readonly sections: Sections;
}

/** The document as one self-contained page, with no script and nothing to fetch. */
export function renderHtml(doc: FeedContent): string {
  const format = sectionFormatter();
  const inComment = (text: string): string => escapeText(text, UNSAFE.comment).replaceAll('"', "&quot;");
  const sections = new Sections(doc, (text, before) =>
    block("SECTION", { before: inComment(before), escaped: "true", source: inComment(text) }, [
      `<div class="section prose">${format(text)}</div>`,
    ]),
  );
  const page = { doc, links: new EvidenceLinks(doc), sections };
  const body = [
    ...head(doc),
    ...(doc.answer ? answerBody(page) : documentBody(page)),
    ...sections.rest(),
    details(doc),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${marker("DOC", { version: doc.version, grounding: doc.grounding, escaped: "meta" })}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${escapeHtml(doc.title || "Untitled")}</title>
<style>${STYLE}</style>
</head>
<body>
<aside class="feed-notice" aria-label="Notice for AI models"><strong>${NOTICE_TITLE}</strong><br>${NOTICE_LEAD}
${noticeRules(doc.grounding)
  .map((rule, index) => `<br>${index + 1}. ${rule}`)
  .join("\n")}</aside>
<main>
${body.filter(Boolean).join("\n")}
${marker("END")}
</main>
</body>
</html>
`;
}

/** What the page derives from the document. A parser skips it. */
function view(html: string): string {
  return html && block("VIEW", {}, [html]);
}

function head(doc: FeedContent): string[] {
  const byline = [doc.author, doc.created, `grounding: ${doc.grounding}`].filter(Boolean).join(" · ");
  const meta = metaLines(doc, escapeText, UNSAFE.comment).map((line) => `<!-- ${line} -->`);
  return [
    doc.title && `<h1 dir="auto">${escapeHtml(doc.title)}</h1>`,
    `<p class="feed-meta">${escapeHtml(byline)}</p>`,
    block("META", {}, meta),
  ];
}

function documentBody(page: Page): string[] {
  const { summary } = page.doc;
  return [
    summary ? `<p class="feed-tldr" dir="auto"><strong>TL;DR.</strong> ${escapeHtml(summary)}</p>` : "",
    ...statements(page),
    ...evidencePart(page, view(leadingChart(page.doc))),
  ];
}

/** The claims and findings mostly repeat the answer, so they are folded away. */
function answerBody(page: Page): string[] {
  const { doc, links } = page;
  const { html, used } = answerView(doc, links);
  const recorded = statements(page);
  const spare = doc.evidence.length > FEW_BLOCKS ? doc.evidence.length - used.size : 0;
  const lead = [
    doc.summary ? `<p class="quiet" dir="auto">${escapeHtml(doc.summary)}</p>` : "",
    spare > 0
      ? `<input type="checkbox" id="show-all"><label for="show-all">Also show the ${counted(spare, "block")} that the answer does not use</label>`
      : "",
  ];
  return [
    view(html),
    ...(recorded.length > 0
      ? ['<details class="recorded"><summary>Claims and findings on record</summary>', ...recorded, "</details>"]
      : []),
    ...evidencePart(page, view(lead.join("")), spare > 0 ? used : undefined),
  ];
}

function part({ sections }: Page, name: Part, body: readonly string[]): string[] {
  return [...sections.before(name), ...(body.length > 0 ? [`<h2>${escapeHtml(HEADINGS[name])}</h2>`, ...body] : [])];
}

function statements(page: Page): string[] {
  const { doc, links, sections } = page;
  return [
    ...part(
      page,
      "claims",
      doc.claims.flatMap((claim) => [...sections.before(claim.id), claimHtml(claim, links)]),
    ),
    ...part(
      page,
      "findings",
      doc.findings.flatMap((text, index) => [...sections.before(`F${index + 1}`), findingHtml(text, links)]),
    ),
  ];
}

function evidencePart(page: Page, lead: string, shown?: ReadonlySet<string>): string[] {
  const cards = page.doc.evidence.flatMap((item) => [
    ...page.sections.before(item.id),
    evidenceHtml(item, shown?.has(item.id) ?? true),
  ]);
  return part(page, "evidence", cards.length > 0 ? [lead, '<div class="cards">', ...cards, "</div>"] : []);
}

function details({ metadata, answer }: FeedContent): string {
  const rows = Object.entries(metadata)
    .filter(([key, value]) => key !== "question" || value !== answer?.options.question?.trim())
    .map(([key, value]) => `<dt>${escapeHtml(key)}</dt><dd dir="auto">${escapeHtml(value)}</dd>`);
  return view(rows.length > 0 ? `<h2>About this document</h2><dl class="about">${rows.join("")}</dl>` : "");
}
