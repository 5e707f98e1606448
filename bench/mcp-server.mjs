// One server of the MCP benchmark, in a process of its own. Its parent sends the setup, then asks for readings.
import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/server";
// The peers of other benchmarks install zod 3 here.
import { z } from "../node_modules/zod/index.js";
import { bundledScaffolds, CIP, GroundedCIP, MockProvider } from "../packages/cip-feed/dist/index.js";
import { CipTools, GroundedTools, serveHttp } from "../packages/cip-feed/dist/mcp.js";

const [{ kind, tokens, reply }] = await once(process, "message");
const inputSchema = z.object({ rent: z.number() });
const getData = ({ rent }) => [
  { category: "Rent", amount: rent },
  { category: "Groceries", amount: 236.15 },
  { category: "Transport", amount: 41.5 },
];

/** The mock says every rent that its prompt and history hold, so another client's would show in the answer. */
function mockFor({ messages }) {
  const rents = new Set(messages.flatMap(({ content }) => content.match(/\b7\d{3}\.25\b/g) ?? []));
  return new MockProvider({ replies: [`Rent came to ${[...rents].join(" and ")}. Groceries came to 236.15.`] });
}

async function cipTool() {
  const provider = {
    name: "mock",
    generate: (request) => mockFor(request).generate(request),
    stream: (request) => mockFor(request).stream(request),
  };
  const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), provider);
  const tools = kind === "grounded" ? new GroundedTools(new GroundedCIP(cip)) : new CipTools(cip);
  return (server) => tools.addTool(server, { name: "ask", description: "Asks.", inputSchema, getData });
}

function bareTool() {
  const bareSchema = inputSchema.extend({ question: z.string(), conversation_id: z.string().optional() });
  return (server) => server.registerTool("ask", { description: "Asks.", inputSchema: bareSchema }, () => reply);
}

const addTool = kind === "bare" ? bareTool() : await cipTool();
function createServer() {
  const server = new McpServer({ name: kind, version: "1.0.0" });
  addTool(server);
  return server;
}

process.send(await serveHttp(createServer, { port: 0, tokens }).then(({ url }) => ({ url })));
process.on("disconnect", () => process.exit());
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc();
  process.send({ cpu: (user + system) / 1000, heap: process.memoryUsage().heapUsed / 2 ** 20 });
});
