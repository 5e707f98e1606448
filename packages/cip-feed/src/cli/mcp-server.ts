import type { ToolDefinition } from "@cip/mcp";
import { McpServer } from "@modelcontextprotocol/server";
import type { GroundedTools } from "../mcp/grounded-tools.js";

const ASK: ToolDefinition = {
  name: "ask",
  title: "Ask",
  description:
    "Answers a person's question from this server's data. The answer has been checked against the domain's rules, " +
    "and its figures against the data: pass it on as it is.",
};

const ASK_OFFLINE: ToolDefinition = {
  ...ASK,
  description:
    "Answers a person's question with checked figures from this server's data, by template and with no model. " +
    "To write a fuller answer yourself, use prepare_answer.",
};

const PREPARE_ANSWER: ToolDefinition = {
  name: "prepare_answer",
  title: "Prepare an answer",
  description:
    "Call this first. It returns the instructions, the catalogue and the first evidence with which you answer a " +
    "person's question from this server's data, and the document_uri that the other tools take.",
};

/** Who writes the answers. With no model of its own the server has its templates, and the client's model. */
export type Answerer = "model" | "template" | "host";

/** The server of `cip mcp`. */
export function buildServer(tools: GroundedTools, answerer: Answerer, version: string): McpServer {
  // Nothing is added while it runs, so clients need not listen for changes.
  const fixed = { listChanged: false };
  const server = new McpServer(
    { name: "cip", version },
    { capabilities: { tools: fixed, resources: fixed, prompts: fixed } },
  );
  if (answerer !== "host") tools.addTool(server, answerer === "model" ? ASK : ASK_OFFLINE);
  if (answerer !== "model") tools.addHostTool(server, PREPARE_ANSWER);
  tools.addScaffolds(server);
  return server;
}
