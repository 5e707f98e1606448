import { findFences } from "@cip-feed/text";
import { type Escape, escapeKey, escapeText, escapeWhereNeeded, UNSAFE } from "../../document/escapes.js";
import { metaLines } from "../../document/meta.js";
import type { Claim, Evidence, FeedContent } from "../../document/model.js";
import { HEADINGS, NOTICE_OPENING, type Part, partNamed } from "../../document/vocabulary.js";
import { block, evidenceAttribute, evidenceAttributes, marker } from "./marker.js";
import { NOTICE_LEAD, NOTICE_TITLE, noticeRules } from "./notice.js";
import { Sections } from "./sections.js";

/** The document as Markdown, the most important part first. */
export function renderMarkdown(doc: FeedContent): string {
  const [meta, metaEscaped] = escapeWhereNeeded((escaped) => metaLines(doc, escaped, UNSAFE.line));
  const [findings, findingsEscaped] = escapeWhereNeeded((escaped) =>
    doc.findings.map((text) => escaped(text, UNSAFE.prose)),
  );
  const escapedParts = [metaEscaped && "meta", findingsEscaped && "findings"].filter(Boolean).join(",");
  const shown = (text: string): string => (metaEscaped ? escapeText(text, UNSAFE.line) : text);

  const sections = new Sections(doc, section);
  const part = (name: Part, body: string[]): string[] => {
    const lead = sections.before(name);
    return lead.length + body.length > 0 ? [...lead, `## ${HEADINGS[name]}`, ...body] : [];
  };
  const paragraphs = [
    marker("DOC", { version: doc.version, grounding: doc.grounding, escaped: escapedParts || undefined }),
    notice(doc),
    doc.title && `# ${shown(doc.title)}`,
    block("META", {}, meta),
    doc.summary && `**TL;DR.** ${shown(doc.summary)}`,
    ...part(
      "claims",
      doc.claims.flatMap((item) => [...sections.before(item.id), claim(item)]),
    ),
    ...part(
      "findings",
      findings.flatMap((text, index) => [...sections.before(`F${index + 1}`), text]),
    ),
    ...part(
      "evidence",
      doc.evidence.flatMap((item) => [...sections.before(item.id), evidence(item)]),
    ),
    ...sections.rest(),
    marker("END"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function notice({ grounding }: FeedContent): string {
  const rules = noticeRules(grounding).map((rule, index) => `> ${index + 1}. ${rule}`);
  return [`> **${NOTICE_TITLE}**`, ">", `> ${NOTICE_LEAD}`, ...rules].join("\n");
}

function claim({ id, text, evidence: ids, decision }: Claim): string {
  const [{ attribute, lines }, isEscaped] = escapeWhereNeeded((escaped) => ({
    attribute: decision && escaped(decision, UNSAFE.attribute),
    lines: [
      `${escaped(text, UNSAFE.prose)} ${ids.map((cited) => `[${cited}]`).join("")}`.trim(),
      ...(decision ? [`- **Decision:** ${escaped(decision, UNSAFE.line)}`] : []),
    ],
  }));
  const attributes = { id, evidence: evidenceAttribute(text, ids), decision: attribute, escaped: isEscaped && "true" };
  return block("CLAIM", attributes, lines);
}

function evidence(item: Evidence): string {
  const { id, fields, note } = item;
  const line = (key: string, value: string, escaped: Escape): string =>
    value === "" ? `${key}:` : `${key}: ${escaped(value, UNSAFE.line)}`;
  const [lines, isEscaped] = escapeWhereNeeded((escaped) => [
    `**[${id}]**`,
    ...Object.entries(fields).map(([key, value]) => line(escapeKey(key, key === "note", escaped), value, escaped)),
    ...(note ? [line("note", note, escaped)] : []),
  ]);
  return block("EVIDENCE", { ...evidenceAttributes(item), escaped: isEscaped && "true" }, lines);
}

const UNSAFE_WITH_OPEN_FENCE = new RegExp(`${UNSAFE.section.source}|[\`~]`, "gu");

/** A section stands as it was written where a reader would find it again, and between markers elsewhere. */
function section(text: string, before: string, inPlace: boolean): string {
  const unsafe = findFences(text).at(-1)?.closed === false ? UNSAFE_WITH_OPEN_FENCE : UNSAFE.section;
  const [[body = "", place], isEscaped] = escapeWhereNeeded((escaped) => [
    escaped(text, unsafe),
    escaped(before, UNSAFE.attribute),
  ]);
  if (inPlace && !isEscaped && standsAlone(text, before)) return text;
  return block("SECTION", { before: place, escaped: isEscaped && "true" }, [body]);
}

function standsAlone(text: string, before: string): boolean {
  if (text === "" || text.includes(NOTICE_OPENING)) return false;
  if (before.startsWith("F")) return /^#{3,6} [^\n]+$/.test(text);
  const namesPart = text.split("\n").some((line) => partNamed(line.replaceAll("#", "")));
  return !namesPart && (text.startsWith("## ") || /^[EC]\d/.test(before));
}
