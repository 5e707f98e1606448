import type { FeedWarning } from "../../errors.js";
import { FeedDocument } from "../../feed-document.js";
import { evidenceFromData } from "../../tables/index.js";
import type { Catalogue } from "../catalogue-types.js";
import type { EvidenceSessionOptions, EvidenceTool, OpeningOptions, RecordedCall } from "./session-types.js";

/** The evidence of one request: what a model starts with, the tools that add to it, and the document of it all. */
export class EvidenceSession {
  readonly today: string;
  readonly catalogue: Catalogue = { tables: [] };
  readonly document: FeedDocument;
  readonly tools: readonly EvidenceTool[] = [];
  readonly calls: readonly RecordedCall[] = [];
  readonly warnings: readonly FeedWarning[] = [];

  private constructor({ data, now = new Date(), title = "Data", grounding }: EvidenceSessionOptions) {
    this.today = new Date(now).toISOString().slice(0, 10);
    this.document = data
      ? evidenceFromData(data, { title, grounding, maxBlocks: 30 })
      : new FeedDocument({ title, grounding });
  }

  static async open(options: EvidenceSessionOptions): Promise<EvidenceSession> {
    return new EvidenceSession(options);
  }

  async opening(_options: OpeningOptions = {}): Promise<string> {
    const lines = this.document.evidence.map(({ id, fields }) => `${id} ${JSON.stringify(fields)}`);
    return [`Today is ${this.today}.`, ...lines].join("\n");
  }

  async addToolResult(_tool: string, _input: unknown, result: unknown): Promise<string> {
    return JSON.stringify(await result);
  }

  state(): unknown {
    return { version: 2 };
  }
}
