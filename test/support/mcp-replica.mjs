// A replica whose callers bring their own rows: node mcp-replica.mjs REDIS_URL MODEL_URL
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { bundledScaffolds, CIP, createProvider, GroundedCIP } from "../../packages/cip-feed/dist/index.js";
import { GroundedTools, serveHttp } from "../../packages/cip-feed/dist/mcp.js";
import { redisStore } from "../../packages/cip-feed/dist/redis.js";

const [url, baseUrl] = process.argv.slice(2);
const cip = await CIP.fromDirectory(
  bundledScaffolds("personal_finance"),
  createProvider("openai", { baseUrl, model: "test" }),
);
const tools = new GroundedTools(new GroundedCIP(cip), { store: redisStore({ url }), allowRaw: true });
const inputSchema = z.object({ rows: z.array(z.unknown()).optional() });

function createServer() {
  const server = new McpServer({ name: "replica", version: "1.0.0" });
  tools.addTool(server, { name: "ask", description: "Asks.", inputSchema, getData: ({ rows }) => rows });
  tools.addHostTool(server, { name: "prepare_answer", description: "Prepares." });
  return server;
}

console.error((await serveHttp(createServer, { port: 0, tokens: process.env.CIP_MCP_TOKEN.split(",") })).url);
