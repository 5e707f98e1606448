import { ToolError, type ToolsOptions, toToolError } from "@cip/mcp";
import { FeedError, parse } from "@feed/core";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import type { DocumentShelf, ShelvedDocument } from "./document-shelf.js";
import { DraftChecker, type DraftVerdict } from "./draft-checker.js";
import { handedOut } from "./host-reply.js";

const MAX_FINDINGS = 100;

const inputSchema = z.object({
  answer: z.string().max(100_000).describe("The text to check, with its citations, such as [E001]."),
  document_uri: z
    .string()
    .max(200)
    .optional()
    .describe("From the result that gave you the evidence. Pass it if you have one."),
  document: z.string().max(1_000_000).optional().describe("In place of document_uri: the text of a FEED document."),
  question: z
    .string()
    .max(100_000)
    .optional()
    .describe("The question that was answered. Not needed with document_uri."),
});

const outputSchema = z.object({
  passed: z.boolean().describe("No finding is an error."),
  findings: z.array(
    z.object({
      code: z.string(),
      severity: z.enum(["error", "warning"]),
      message: z.string(),
      text: z.string(),
      start: z.number(),
      end: z.number(),
      expected: z.string().optional(),
    }),
  ),
  finding_count: z.number().describe(`Of all findings. The first ${MAX_FINDINGS} are listed, errors first.`),
  unchecked_statements: z.number().describe("Sentences with no figure and no citation, which were not judged."),
});

const DEFINITION = {
  title: "Verify an answer",
  description:
    "Checks an answer's citations and figures against the evidence, and its wording against the domain's rules. " +
    "It calls no model, and does not judge the meaning of prose.",
  inputSchema,
  outputSchema,
  annotations: { readOnlyHint: true, openWorldHint: false },
};

type Arguments = z.output<typeof inputSchema>;

/** The `verify_answer` tool. */
export class VerifyTool {
  readonly #grounded: GroundedCIP;
  readonly #shelf: DocumentShelf;
  readonly #options: ToolsOptions;
  readonly #checker: DraftChecker;

  constructor(grounded: GroundedCIP, shelf: DocumentShelf, options: ToolsOptions) {
    this.#grounded = grounded;
    this.#shelf = shelf;
    this.#options = options;
    this.#checker = new DraftChecker(grounded.cip);
  }

  addTo(server: McpServer): void {
    server.registerTool("verify_answer", DEFINITION, async (args, context) => {
      try {
        return toResult(await this.#checker.check(args.answer, await this.#evidence(args, context), args.question));
      } catch (error) {
        return toToolError(error, this.#options.onError);
      }
    });
  }

  async #evidence(
    { document_uri: uri, document, question }: Arguments,
    context: ServerContext,
  ): Promise<ShelvedDocument> {
    if (uri && document) throw new ToolError("ambiguous_document", "Pass document_uri or document, not both.");
    if (document) return { markdown: readable(document) };
    const found = await (uri ? this.#shelf.get(uri, context) : this.#commonEvidence(question));
    if (found) return found;
    throw uri
      ? new ToolError(
          "unknown_document",
          "No such document; it may have expired. Ask the question again for a new one.",
        )
      : new ToolError("document_required", "Pass the document_uri that came with the evidence.");
  }

  /** What a new conversation would be handed of the data that all callers share. */
  async #commonEvidence(question: string | undefined): Promise<ShelvedDocument | undefined> {
    const { data: dataContext } = this.#options;
    if (dataContext === undefined) return undefined;
    if (question) return handedOut(await this.#grounded.prepare(question, { dataContext }));
    const { config, registry } = this.#grounded.cip;
    const scaffoldId = config.defaultScaffoldId ?? registry.all()[0]?.id;
    const evidence = handedOut(await this.#grounded.prepare("Check an answer.", { dataContext, scaffoldId }));
    // With no question there is no telling which disclaimers were due.
    return evidence && { ...evidence, disclaimers: [] };
  }
}

function readable(document: string): string {
  try {
    parse(document);
    return document;
  } catch (cause) {
    throw cause instanceof FeedError ? new ToolError("invalid_document", cause.message, { cause }) : cause;
  }
}

function toResult({ passed, findings, checked, unchecked }: DraftVerdict): CallToolResult {
  const listed = findings.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MAX_FINDINGS);
  const lines = [
    passed ? "Passed." : "Failed. Correct or drop what is wrong, then check again.",
    ...listed.map(({ severity, message, text }) => `- ${severity}${text && ` at "${text}"`}: ${message}`),
    `Statements checked: ${checked}. Not checked, having no figure or citation: ${unchecked}.`,
  ];
  return {
    content: [{ type: "text", text: lines.join("\n") }],
    structuredContent: { passed, findings: listed, finding_count: findings.length, unchecked_statements: unchecked },
  };
}
