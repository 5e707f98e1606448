import { argumentsSchema, resultSchema, sharedData, ToolError, type ToolsOptions, toToolError } from "@cip/mcp";
import { FeedError, parse } from "@feed/core";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import { forTheView, VIEW_META } from "./answer-view.js";
import { citedPartOf } from "./cited-part.js";
import { documentLink } from "./document-resource.js";
import { type DocumentShelf, type ShelvedDocument, unknownDocument } from "./document-shelf.js";
import { DraftChecker, type DraftEvidence, type DraftVerdict } from "./draft-checker.js";
import { handedOut } from "./host-reply.js";

const MAX_FINDINGS = 100;

const inputSchema = z.object({
  answer: z
    .string()
    .max(100_000)
    .describe("The draft, with its references and citations, such as {{E001.total}} and [E001]."),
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
  answer: z.string().describe("The text to show: references resolved, and a mark in place of whatever failed."),
  plain_answer: z.string().describe("The same without citation marks, for display or speech."),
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
  answer_uri: z.string().optional().describe("In host mode, the FEED document of a draft that passed: a resource."),
});

const DEFINITION = {
  title: "Verify an answer",
  description:
    "Puts in the values of a draft's references, checks its figures against the evidence and its wording against the " +
    "domain's rules, and returns the text to show. It calls no model, and does not judge the meaning of prose.",
  inputSchema: argumentsSchema(inputSchema),
  outputSchema: resultSchema(outputSchema),
  _meta: VIEW_META,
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
    this.#checker = new DraftChecker(grounded);
  }

  addTo(server: McpServer): void {
    server.registerTool("verify_answer", DEFINITION, async (args, context) => {
      try {
        const source = await this.#evidence(args, context);
        const verdict = await this.#checker.check(args.answer, source, args.question);
        return toResult(
          verdict,
          verdict.passed && source.request ? await this.#keep(verdict, source, context) : undefined,
        );
      } catch (error) {
        return toToolError(error, this.#options.onError);
      }
    });
  }

  /** Stores the answer with its evidence, so that anyone can repeat the check. */
  #keep(
    { document, verification }: DraftVerdict,
    { scaffoldId }: ShelvedDocument,
    context: ServerContext,
  ): Promise<string> {
    const served = this.#options.allowRaw ? document : citedPartOf(document, verification);
    return this.#shelf.put({ markdown: served.render("md"), scaffoldId }, context);
  }

  async #evidence(
    { answer, document_uri: uri, document, question }: Arguments,
    context: ServerContext,
  ): Promise<DraftEvidence> {
    if (uri && document) throw new ToolError("ambiguous_document", "Pass document_uri or document, not both.");
    if (document) return { markdown: readable(document) };
    // References would read out evidence that this caller was never handed.
    const canUseCommon = !uri && !answer.includes("{{");
    const found = await (canUseCommon ? this.#commonEvidence(question, context) : this.#shelf.get(uri ?? "", context));
    if (found) return { ...found, isStandIn: canUseCommon };
    throw uri
      ? unknownDocument()
      : new ToolError("document_required", "Pass the document_uri that came with the evidence.");
  }

  /** What a new conversation would be handed of the data that all callers share. */
  async #commonEvidence(question: string | undefined, context: ServerContext): Promise<ShelvedDocument | undefined> {
    if (this.#options.data === undefined && !this.#grounded.defaults.sources?.length) return undefined;
    const options = { ...sharedData(this.#options), takesTools: true, signal: context.mcpReq.signal };
    if (question) return handedOut(await this.#grounded.prepare(question, options));
    const { config, registry } = this.#grounded.cip;
    const scaffoldId = config.defaultScaffoldId ?? registry.all()[0]?.id;
    const evidence = handedOut(await this.#grounded.prepare("Check an answer.", { ...options, scaffoldId }));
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

function toResult(verdict: DraftVerdict, uri: string | undefined): CallToolResult {
  const { passed, findings, text: answer, verification } = verdict;
  const unchecked = verification.statements.filter(({ status }) => status === "unchecked").length;
  const listed = findings.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MAX_FINDINGS);
  const lines = [
    passed ? "Passed." : "Failed. Correct or drop what is wrong, then check again.",
    ...listed.map(({ severity, message, text }) => `- ${severity}${text && ` at "${text}"`}: ${message}`),
    `Statements with no figure or citation, which were not checked: ${unchecked}.`,
    `${passed ? "Show" : "If you cannot mend it, show"} the person the text that follows, word for word.`,
  ];
  return {
    content: [
      { type: "text", text: lines.join("\n"), annotations: { audience: ["assistant"] } },
      { type: "text", text: answer },
      ...(uri ? [documentLink(uri)] : []),
    ],
    structuredContent: {
      passed,
      answer,
      plain_answer: verdict.plainContent,
      findings: listed,
      finding_count: findings.length,
      unchecked_statements: unchecked,
      answer_uri: uri,
    },
    // A draft that failed is likely to be mended, and the person should not see each attempt.
    ...(passed && { _meta: forTheView(verdict) }),
  };
}
