import { findFences } from "@cip-feed/text";
import * as z from "zod/mini";
import { jsonFault } from "../document/json-fault.js";
import { isTooLarge, MAX_BLOCKS, TOO_LARGE, TOO_MANY_BLOCKS } from "../document/limits.js";
import { FeedError } from "../errors.js";

type Optional = string | null | undefined;

/** Authoring JSON as models and people really write it: whatever has a default may be missing or null. */
export interface Draft {
  readonly title?: Optional;
  readonly summary?: Optional;
  readonly author?: Optional;
  readonly created?: Optional;
  readonly evidence: readonly DraftEvidence[];
  readonly claims?: readonly DraftClaim[] | null;
  readonly findings?: readonly string[] | null;
}

export interface DraftEvidence {
  readonly id?: Optional;
  readonly type?: Optional;
  readonly confidence?: Optional;
  readonly note?: Optional;
  readonly fields?: readonly { key: string; value?: DraftValue }[] | null;
}

export interface DraftClaim {
  readonly id?: Optional;
  readonly text: string;
  readonly evidence?: readonly string[] | null;
  readonly decision?: Optional;
}

export type DraftValue = string | number | bigint | boolean | null;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;
const SHOWN_ISSUES = 5;

function draftSchema(): z.ZodMiniType<Draft> {
  const optional = z.nullish(z.string());
  const value = z.nullish(z.union([z.string(), z.number(), z.bigint(), z.boolean()]));
  const fields = z.pipe(z.transform(asPairs), z.nullish(z.array(z.object({ key: z.string(), value }))));
  const evidence = z.object({
    id: optional,
    type: optional,
    confidence: optional,
    note: optional,
    fields: z.optional(fields),
  });
  const claim = z.object({
    id: optional,
    text: z.string(),
    evidence: z.nullish(z.array(z.string())),
    decision: optional,
  });
  return z.object({
    title: optional,
    summary: optional,
    author: optional,
    created: optional,
    evidence: z.array(evidence),
    claims: z.nullish(z.array(claim)),
    findings: z.nullish(z.array(z.string())),
  });
}

function asPairs(fields: unknown): unknown {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) return fields;
  return Object.entries(fields).map(([key, value]) => ({ key, value }));
}

/** Checks authoring JSON, given as a value, as text, or as a reply that holds it in a code fence. */
export function readDraft(input: unknown): Draft {
  const data = typeof input === "string" ? parseJson(input) : input;
  const { evidence, claims } = Object(data) as Record<string, unknown>;
  if ([evidence, claims].some((list) => Array.isArray(list) && list.length > MAX_BLOCKS)) {
    throw new FeedError("too_many_blocks", TOO_MANY_BLOCKS);
  }
  const result = draftSchema().safeParse(data);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, SHOWN_ISSUES).map((issue) => {
    const path = issue.path.join(".").replace(/\.(\d+)/g, "[$1]");
    const expected = issue.code === "invalid_type" ? issue.expected : "string, number or boolean";
    return `${path || "the whole"} must be ${/^[aeiou]/.test(expected) ? "an" : "a"} ${expected}`;
  });
  throw new FeedError("invalid_draft", `The JSON does not fit the FEED schema: ${faults.join("; ")}.`, {
    cause: result.error,
  });
}

function parseJson(reply: string): unknown {
  if (isTooLarge(reply)) throw new FeedError("document_too_large", TOO_LARGE);
  const [fence] = findFences(reply);
  const fenced = fence && reply.slice(fence.start, fence.end).replace(/^[^\n]*/, "");
  const json = (
    fenced === undefined ? reply : fence?.closed ? fenced.slice(0, fenced.lastIndexOf("\n")) : fenced
  ).trim();
  try {
    JSON.parse(json);
  } catch (cause) {
    const fault = jsonFault(json, cause);
    const line = reply.slice(0, reply.indexOf(json)).split("\n").length + fault.line - 1;
    throw new FeedError("invalid_json", `Line ${line}: This is not valid JSON: ${fault.reason}. ${adviceOn(json)}`, {
      line,
    });
  }
  // Read as strings, numbers keep every digit that was written, closing zeros too.
  return JSON.parse(json.replace(STRING_OR_NUMBER, (token, number?: string) => (number ? `"${number}"` : token)));
}

function adviceOn(json: string): string {
  if (json === "") return "It is empty.";
  if (json.startsWith("{") && !json.endsWith("}")) return "It seems to be cut short.";
  return "Give one JSON object, bare or in a code fence.";
}
