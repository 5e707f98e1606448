import { stemOf } from "@cip-feed/text";
import type { CatalogueTable, Evidence, EvidenceSession } from "@feed/core";
import type { Asked } from "../../grounded/question/asked.js";
import { type Part, partsOf } from "../../grounded/question/queries-for.js";
import type { Reading } from "../../grounded/question/read-question.js";
import { contentWords, wordsOf } from "../../grounded/question/words.js";
import { type Result, wordResults } from "./word-results.js";
import { amount, capitalised, label, reference } from "./wording.js";

const MOST_LINES = 8;
const MOST_PASSAGES = 3;
const THANKS = /^(?:ok,? )?(?:thanks|thank you)[.!]?$/i;

/** The tool calls that a question needs, and the answer once they have run. */
export interface Plan {
  readonly calls: readonly { readonly name: string; readonly input: unknown }[];
  answer(): string | Promise<string>;
}

/** How to answer a question without a model. Unset where there is nothing to answer from. */
export function planFor(asked: Asked): Plan | undefined {
  const { question, session, reading, parts } = asked;
  if (THANKS.test(question)) return { calls: [], answer: () => "You're welcome." };
  const table = session.catalogue.tables.find(({ name }) => name === reading?.table);
  const isUnderstood = reading?.doubts === 0 && parts.length > 0;
  const stated = statedValues(question, session.document.evidence);
  if (isUnderstood && table) return latestBalance(reading, table, session) ?? byQueries(reading, parts, table, session);
  if (stated.length > 0) return { calls: [], answer: () => stated.map((line) => `- ${line}`).join("\n") };
  if (session.tools.some(({ name }) => name === "search")) {
    return { calls: [{ name: "search", input: { text: question } }], answer: () => quotePassages(question, session) };
  }
  const hasEvidence = session.document.evidence.some(({ type }) => type !== "reference");
  return hasEvidence ? { calls: [], answer: () => cannotAnswer(session) } : undefined;
}

function byQueries(reading: Reading, parts: readonly Part[], table: CatalogueTable, session: EvidenceSession): Plan {
  // "Where is my money going?" is only half answered without what came in.
  const isOverview =
    table.isLedger && reading.operation === "breakdown" && !reading.measure && reading.subjects.length === 0;
  const income: Reading = { ...reading, operation: "total", measure: "received", group: undefined };
  const incomeParts = isOverview ? partsOf(income, table) : [];
  return {
    calls: [...parts, ...incomeParts].map(({ query }) => ({ name: "query", input: query })),
    async answer() {
      const results = await resultsOf(parts, session);
      if (!results) return cannotAnswer(session);
      const received = (await resultsOf(incomeParts, session))?.filter(({ head }) => head.fields.count !== "0") ?? [];
      return [wordResults(results, reading, table), wordResults(received, income, table)].filter(Boolean).join("\n\n");
    },
  };
}

async function resultsOf(parts: readonly Part[], session: EvidenceSession): Promise<Result[] | undefined> {
  const results: Result[] = [];
  for (const part of parts) {
    const outcome = await session.query(part.query);
    if ("error" in outcome) return undefined;
    for (const head of outcome.heads) {
      results.push({
        part,
        head,
        rows: outcome.rows.filter((row) => row.provenance?.result === head.provenance?.result),
      });
    }
  }
  return results;
}

/** Several rows may share the last date, and only the overview knows which of them came last. */
function latestBalance(
  { operation, measure, subjects, periods, limit }: Reading,
  table: CatalogueTable,
  { document }: EvidenceSession,
): Plan | undefined {
  if ((operation !== "latest" && operation !== "list") || limit || subjects.length + periods.length > 0)
    return undefined;
  const key = `latest_${measure}`;
  const blocks = document.evidence.filter(({ fields, provenance }) => fields[key] && provenance?.table === table.name);
  const [block] = blocks;
  if (!block || blocks.length > 1) return undefined;
  return { calls: [], answer: () => `The ${label(key)} is ${amount(block, key)}.` };
}

/** The fields of plain objects and short lists whose keys and names hold every word of the question. */
function statedValues(question: string, evidence: readonly Evidence[]): string[] {
  const wanted = contentWords(question).filter((word) => word !== "much" && word !== "many");
  const lines = evidence
    .filter(
      ({ type, provenance }) =>
        type !== "reference" &&
        (!provenance || provenance.kind === "object" || (provenance.kind === "record" && provenance.complete)),
    )
    .flatMap((block) => {
      const name = Object.keys(block.fields).find((key) => /^\p{L}/u.test(block.fields[key] ?? ""));
      const ownWords = wordsOf(name ? (block.fields[name] ?? "") : "");
      return Object.keys(block.fields)
        .filter(
          (key) =>
            key !== name && key !== "section" && wanted.every((word) => [...ownWords, ...wordsOf(key)].includes(word)),
        )
        .map(
          (key) =>
            `${capitalised(`${name ? `${reference(block, name)}, ` : ""}${label(key)}`)}: ${reference(block, key)}`,
        );
    });
  return wanted.length > 0 ? lines.slice(0, MOST_LINES) : [];
}

/** The passages that hold at least half of the question's words. */
function quotePassages(question: string, session: EvidenceSession): string {
  const stems = (text: string): string[] => contentWords(text).map(stemOf);
  const wanted = stems(question);
  const passages = (session.calls.findLast(({ tool }) => tool === "search")?.blocks ?? [])
    .filter(({ fields }) => {
      const own = new Set(stems(Object.entries(fields).flat().join(" ")));
      const isHeading = fields.text !== undefined && fields.section?.endsWith(fields.text);
      return !isHeading && 2 * wanted.filter((stem) => own.has(stem)).length >= wanted.length;
    })
    .slice(0, MOST_PASSAGES);
  if (passages.length === 0) return cannotAnswer(session);
  const lines = passages.map((block) => {
    const keys = Object.keys(block.fields).filter((key) => key !== "section" && key !== "source");
    return `- ${keys.map((key) => (key === "text" || key === "item" ? "" : `${label(key)}: `) + reference(block, key)).join(", ")}`;
  });
  return `I cannot interpret the documents. These passages come closest to your words:\n\n${lines.join("\n")}`;
}

function cannotAnswer({ catalogue }: EvidenceSession): string {
  const [table] = catalogue.tables;
  if (!table) return "I cannot answer that. I can give a value that you name as the data does.";
  const numbers = table.columns.filter(({ type }) => type === "number").map(({ name }) => label(name));
  const measure = table.isLedger ? "spending or income" : numbers.slice(0, 3).join(" or ");
  const by = [...table.groups.slice(0, 2).map(label), ...(table.dateColumn ? ["month"] : [])];
  const can = [
    `how many records there are, or a list of them, for a name in the data${table.dateColumn ? " or a period" : ""}`,
    ...(measure ? [`the total, average or largest of ${measure}`] : []),
    ...(by.length > 0 ? [`a breakdown by ${by.join(" or ")}`] : []),
    `a comparison of names${table.dateColumn ? " or periods" : ""}`,
  ];
  return `I cannot answer that. Asked in English, I can give:\n\n${can.map((line) => `- ${line}`).join("\n")}`;
}
