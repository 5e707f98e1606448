import type { Runner, Scaffold, ScaffoldRegistry } from "@cip/core";
import type { GetPromptResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { toProtocolError } from "../tools/tool-error.js";

const argsSchema = z.object({
  question: z.string().max(100_000).optional().describe("The person's question. Omit it to have them asked."),
});

const NO_QUESTION = "Ask me what I would like to know.";
const NO_DATA = "Not supplied. Ask the person for it.";

/** Adds a prompt for each scaffold, named by its id. A prompt holds none of the server's data. */
export function addScaffoldPrompts(
  server: McpServer,
  registry: ScaffoldRegistry,
  runner: Runner,
  onError: ((error: unknown) => void) | undefined,
): void {
  for (const scaffold of registry.all()) {
    const { id, displayName: title, description } = scaffold;
    server.registerPrompt(id, { title, description, argsSchema }, ({ question }) =>
      promptFor(scaffold, question || NO_QUESTION, runner).catch((error: unknown) => {
        throw toProtocolError(error, onError);
      }),
    );
  }
}

async function promptFor(scaffold: Scaffold, question: string, runner: Runner): Promise<GetPromptResult> {
  const required = scaffold.dataRequirements.filter((source) => source.required);
  const dataContext =
    required.length > 0 ? Object.fromEntries(required.map(({ sourceId }) => [sourceId, NO_DATA])) : undefined;
  const { prompt, escalationReply } = await runner.prepare(question, { scaffoldId: scaffold.id, dataContext });
  const escalation = `${prompt ? "Begin your answer with" : "Answer only with"} this text, word for word:\n\n${escalationReply}`;
  const parts = [prompt?.system, escalationReply && escalation, prompt?.messages.at(-1)?.content];
  const text = parts.filter(Boolean).join("\n\n");
  return { description: scaffold.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
