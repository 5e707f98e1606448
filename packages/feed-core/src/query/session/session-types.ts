import type { Grounding } from "../../document/grounding.js";
import type { Evidence } from "../../document/model.js";
import type { EvidenceInput, FeedDocument } from "../../feed-document.js";
import type { Source } from "../../passages/source.js";
import type { EvidenceOptions } from "../../tables/options.js";
import type { QueryInput } from "../query-input.js";

/** What the evidence of one request is made from. */
export interface EvidenceSessionOptions {
  /**
   * Any JSON value, or prepared data. Prepared data and SQL tables may also stand under its keys.
   * Without it the evidence of earlier turns stays, and `null` drops what came from their data.
   */
  readonly data?: unknown;
  /** How `data` is read, as for `evidenceFromData`. */
  readonly dataOptions?: EvidenceOptions;
  /** Documents, as for `evidenceFromSources`. */
  readonly sources?: readonly Source[];
  /** Evidence that the caller made. Its blocks keep their ids. */
  readonly document?: FeedDocument;
  /** Blocks that hold whatever the data is, such as a scaffold's guidance. */
  readonly referenceBlocks?: readonly EvidenceInput[];
  readonly question?: string;
  /** A date such as `"2026-06-30"`, or an instant. Default: the clock. */
  readonly now?: string | Date;
  /** An IANA name. It decides today's date, and the day and hour of a timestamp that has an offset. */
  readonly timeZone?: string;
  readonly locale?: string;
  /** Fields that are never named, filtered on or shown. */
  readonly privateFields?: readonly string[];
  /** Hides personal data within a text of the data. */
  readonly maskCell?: (text: string) => string;
  /** What `state()` gave at the end of the turn before. */
  readonly state?: unknown;
  /** To go on with a request that another session began: its blocks so far. They stand, whatever the data is now. */
  readonly shown?: readonly Evidence[];
  /** Of the document. */
  readonly title?: string;
  readonly grounding?: Grounding;
  /** The most tool calls that are answered. Default 24. */
  readonly maxCalls?: number;
  /** The most characters that the results of tool calls take together. Default 60,000. */
  readonly maxResultCharacters?: number;
  readonly signal?: AbortSignal;
}

/** Settings of the text that a model starts with. */
export interface OpeningOptions {
  /** The queries that the question plainly calls for. One that is not valid is skipped. */
  readonly queries?: readonly QueryInput[];
  /** The most characters that the text takes as a JSON string. Default 7,000, or 40,000 without tools. */
  readonly maxCharacters?: number;
  /** `false` for a model that cannot call tools: it gets more evidence, and is told which rows it cannot see. */
  readonly hasTools?: boolean;
}

/** A tool whose results become evidence. */
export interface EvidenceTool {
  readonly name: "query" | "calculate" | "search";
  readonly description: string;
  /** A JSON Schema. `run` checks its input itself, and accepts more than the schema says. */
  readonly inputSchema: Readonly<Record<string, unknown>>;
  /** Gives the text for the model, also for a bad call. It rejects only when aborted or when a database fails. */
  readonly run: (input: unknown, context?: CallContext) => Promise<string>;
}

/** What is known of one call of a tool. */
export interface CallContext {
  readonly signal?: AbortSignal;
  /** In place of the session's. A formula may use its figures. */
  readonly question?: string;
  /** What the same call gave in another session. If it still does, the blocks keep the ids in this text. */
  readonly earlierText?: string;
}

/** A call that was answered. */
export interface RecordedCall {
  readonly tool: string;
  readonly input: unknown;
  readonly blocks: readonly Evidence[];
}

/** The blocks of a query's result, or why the call was not valid. `rows` are its groups or records. */
export type QueryOutcome =
  { readonly heads: readonly Evidence[]; readonly rows: readonly Evidence[] } | { readonly error: string };
