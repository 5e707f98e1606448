// The server of the benchmark of a large request, in a process of its own. Its parent sends the setup.
import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/server";
import { bundledScaffolds, CIP, GroundedCIP, prepareData } from "../packages/cip-feed/dist/index.js";
import { GroundedTools, serveHttp } from "../packages/cip-feed/dist/mcp.js";
import { NOW, scriptedModel, transactions } from "./bank.mjs";

const [{ rows, isPrepared }] = await once(process, "message");
const model = scriptedModel();
async function generate(request) {
  let reply = { text: "" };
  for await (const { type, text = "", ...finish } of model.stream(request))
    reply = { ...finish, text: reply.text + text };
  return reply;
}

const cip = await CIP.fromDirectory(bundledScaffolds("personal_finance"), { ...model, generate });
const [small, large] = [transactions(2000), transactions(rows)];
const prepared = prepareData(small);
const tools = new GroundedTools(new GroundedCIP(cip, { now: NOW }), { data: isPrepared ? prepareData(large) : large });

function createServer() {
  const server = new McpServer({ name: "bank", version: "1.0.0" });
  tools.addTool(server, { name: "ask_small", description: "Asks.", getData: () => prepared });
  tools.addTool(server, { name: "ask_large", description: "Asks." });
  return server;
}

process.send(await serveHttp(createServer, { port: 0 }).then(({ url }) => ({ url })));
process.on("disconnect", () => process.exit());
