// An MCP server with its own tool and data: `node mcp-server.mjs` for stdio, or with a port for HTTP.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { bundledScaffolds, CIP, createProvider, GroundedCIP } from "cip-feed";
import { GroundedTools, serveHttp } from "cip-feed/mcp";
import { z } from "zod";

const spending = { march: { Rent: 950, Groceries: 182.4 }, april: { Rent: 950, Groceries: 236.15, Travel: 410 } };
const inputSchema = z.object({ month: z.enum(["march", "april"]) });
const getData = ({ month }) => Object.entries(spending[month]).map(([category, amount]) => ({ category, amount }));

const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), createProvider());
const tools = new GroundedTools(new GroundedCIP(cip));

function createServer() {
  const server = new McpServer({ name: "spending", version: "1.0.0" });
  tools.addTool(server, { name: "ask_spending", description: "Explains a month's spending.", inputSchema, getData });
  // With this one, the client's own model writes the answer.
  tools.addHostTool(server, { name: "prepare_answer", description: "Gives a month's evidence.", inputSchema, getData });
  tools.addScaffolds(server);
  return server;
}

const port = process.argv[2];
if (port) console.error((await serveHttp(createServer, { port: Number(port), legacyCancellation: true })).url);
else serveStdio(createServer);
