import type { RunOptions } from "@cip/core";
import { argumentsSchema, type CipTools, ToolError, type ToolsOptions, toToolError } from "@cip/mcp";
import { type Evidence, type EvidenceTool, parse } from "@feed/core";
import { EVIDENCE_TOOLS } from "@feed/core/kit";
import type { McpServer, ServerContext, StandardSchemaWithJSON, ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GroundedCIP } from "../grounded/grounded-cip.js";
import { type DocumentShelf, type HostRequest, type ShelvedDocument, unknownDocument } from "./document-shelf.js";
import type { HostResult } from "./host-runner.js";

/** For one question, as for a model of the server's own. */
const MAX_CALLS = 24;
const MAX_CHARACTERS = 60_000;

type Name = EvidenceTool["name"];

interface Definition {
  readonly title: string;
  readonly description: string;
  readonly inputSchema: StandardSchemaWithJSON<unknown, { document_uri: string }>;
  readonly annotations: ToolAnnotations;
}

/** One call: what the model reads, the blocks so far, and the conversation's state with their ids. */
interface Answered {
  readonly text: string;
  readonly evidence: readonly Evidence[];
  readonly runnerState: unknown;
}

/** The tool checks its own input, and says what is wrong in words that a model can act on. */
function define(name: Name, title: string): Definition {
  const { description, inputSchema } = EVIDENCE_TOOLS[name];
  const uri = { type: "string", description: "From the result that gave you the question's first evidence." };
  const advertised = {
    ...inputSchema,
    properties: { document_uri: uri, ...(inputSchema.properties as object) },
    required: ["document_uri", ...((inputSchema.required as string[] | undefined) ?? [])],
  };
  return {
    title,
    description,
    inputSchema: argumentsSchema(z.looseObject({ document_uri: z.string().max(200) }).meta(advertised)),
    annotations: { readOnlyHint: true, openWorldHint: false },
  };
}

/**
 * `query`, `calculate` and `search` for a client's own model. Each call opens the question's evidence afresh from the
 * stores and writes it back, so any replica can take the next.
 */
export class EvidenceTools {
  readonly #grounded: GroundedCIP;
  readonly #hosted: CipTools<HostResult>;
  readonly #shelf: DocumentShelf;
  readonly #onError: ToolsOptions["onError"];
  readonly #definitions = new Map<Name, Definition>([
    ["query", define("query", "Query the data")],
    ["calculate", define("calculate", "Calculate")],
  ]);

  constructor(
    grounded: GroundedCIP,
    hosted: CipTools<HostResult>,
    shelf: DocumentShelf,
    onError: ToolsOptions["onError"],
  ) {
    this.#grounded = grounded;
    this.#hosted = hosted;
    this.#shelf = shelf;
    this.#onError = onError;
    const { sources, document } = grounded.defaults;
    if (sources?.length || document) this.#definitions.set("search", define("search", "Search the documents"));
  }

  addTo(server: McpServer): void {
    for (const [name, definition] of this.#definitions) {
      server.registerTool(name, definition, async ({ document_uri: uri, ...input }, context) => {
        try {
          const text = await this.#call(name, input, uri, { server, context });
          return { content: [{ type: "text", text }], isError: text.startsWith("Error: ") };
        } catch (error) {
          return toToolError(error, context.mcpReq.signal.aborted ? undefined : this.#onError);
        }
      });
    }
  }

  async #call(
    name: Name,
    input: object,
    uri: string,
    caller: { server: McpServer; context: ServerContext },
  ): Promise<string> {
    const { context } = caller;
    const shelved = await this.#shelf.get(uri, context);
    if (!shelved) throw unknownDocument();
    const { request } = shelved;
    if (!request)
      throw new ToolError(
        "not_prepared",
        "This document is closed. Pass the document_uri that came with the instructions.",
      );
    // The conversation gives out the ids, so it is written first: then no two calls can give one id to two blocks.
    const { text, evidence } = await this.#hosted.amend(request.turn, caller, (options) =>
      this.#answer(name, input, { ...shelved, request }, options),
    );
    await this.#shelf.update(uri, context, (latest) => withResult(latest, evidence, text));
    return text;
  }

  async #answer(
    name: Name,
    input: object,
    { markdown, verifyOptions, request }: ShelvedDocument & { readonly request: HostRequest },
    { dataContext, dataToken, runnerState, signal }: RunOptions,
  ): Promise<Answered> {
    const soFar = {
      question: verifyOptions?.question ?? "",
      shown: parse(markdown).evidence,
      maxCalls: MAX_CALLS - request.calls,
      maxResultCharacters: MAX_CHARACTERS - request.characters,
    };
    const data = name === "query" && { dataContext, dataToken };
    const session = await this.#grounded.reopen(soFar, { ...data, now: verifyOptions?.today, runnerState, signal });
    const tool = session.tools.find((offered) => offered.name === name);
    return {
      text:
        (await tool?.run(input)) ?? `Error: This question has nothing to ${name} beyond the evidence that you have.`,
      evidence: session.document.evidence,
      runnerState: { ...(runnerState as object), ...(session.state() as object) },
    };
  }
}

/** Calls that ran side by side each add the blocks that the document lacks. */
function withResult(shelved: ShelvedDocument, evidence: readonly Evidence[], text: string): ShelvedDocument {
  const document = parse(shelved.markdown);
  const known = new Set(document.evidence.map(({ id }) => id));
  for (const block of evidence) if (!known.has(block.id)) document.addEvidence(block);
  const { turn, calls, characters } = shelved.request as HostRequest;
  return {
    ...shelved,
    markdown: document.render("md"),
    request: { turn, calls: calls + 1, characters: characters + text.length },
  };
}
