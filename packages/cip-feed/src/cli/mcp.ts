import { type Command, InvalidArgumentError } from "commander";
import { addAssistantOptions } from "./assistant.js";
import type { McpFlags } from "./mcp-serve.js";

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535. The address goes in --host.");
}

/** Adds `cip mcp`. */
export function addMcpCommand(program: Command): void {
  const command = program.command("mcp").description("serve scaffolds and data to MCP clients, over stdio or HTTP");
  addAssistantOptions(command);
  command
    .option("--host-mode", "call no model: hand the client's own model the instructions and the evidence")
    .option("--allow-raw", "let callers ask for the data itself")
    .option("--allow-relaxation", "let a caller's policy drop a scaffold's disclaimers and prohibited actions")
    .option("--redis <url>", "share conversations and documents between replicas (or set CIP_REDIS_URL)")
    .option("--http <port>", "serve Streamable HTTP at /mcp instead of stdio; 0 takes a free port", parsePort)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1); any but loopback needs a token")
    .option("--token <token>", "a bearer token, one for each client (or set CIP_MCP_TOKEN, comma-separated)", collect)
    .option("--allowed-host <name>", "a name that clients reach this server by; repeatable", collect)
    .option("--allowed-origin <name>", "a name to accept in an Origin header; repeatable", collect)
    .action(async (flags: McpFlags) => {
      const { serveMcp } = await import("./mcp-serve.js");
      await serveMcp(flags, program.version() ?? "0");
    });
}
