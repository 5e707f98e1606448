import { once } from "node:events";
import { CipError, ConstraintParser } from "@cip/core";
import { serveHttp, sharedData } from "@cip/mcp";
import { printable } from "@feed/cli/kit";
import { FeedError } from "@feed/core";
import type { McpServerFactory } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { GroundedTools } from "../mcp/grounded-tools.js";
import { type AssistantFlags, openAssistant } from "./assistant.js";
import { buildServer } from "./mcp-server.js";

export interface McpFlags extends AssistantFlags {
  readonly hostMode?: boolean;
  readonly allowRaw?: boolean;
  readonly allowRelaxation?: boolean;
  readonly redis?: string;
  readonly http?: number;
  readonly host?: string;
  readonly token?: readonly string[];
  readonly allowedHost?: readonly string[];
  readonly allowedOrigin?: readonly string[];
}

/** Runs `cip mcp` until its input closes or it is told to stop. */
export async function serveMcp(flags: McpFlags, version: string): Promise<void> {
  checkFlags(flags);
  const { grounded, data, providerName } = await openAssistant(
    flags.hostMode ? { ...flags, provider: "offline" } : flags,
  );
  const shared = { data, readOnce: true };
  // Reading now keeps the first caller from waiting, and shows a fault in the data at start-up.
  await grounded.reopen({ question: "", shown: [] }, sharedData(shared));
  const url = flags.redis ?? (process.env.CIP_REDIS_URL || undefined);
  const store = url === undefined ? undefined : (await import("@cip/redis")).redisStore({ url });
  const { policy, allowRaw, allowRelaxation } = flags;
  const tools = new GroundedTools(grounded, {
    ...shared,
    store,
    policy,
    allowRaw,
    allowRelaxation,
    onError: logError,
  });
  const answerer = flags.hostMode ? "host" : providerName === "offline" ? "template" : "model";
  const factory = (): ReturnType<McpServerFactory> => buildServer(tools, answerer, version);
  try {
    await (flags.http === undefined ? overStdio(factory) : overHttp(factory, flags.http, flags, store !== undefined));
  } finally {
    await store?.close();
  }
}

function checkFlags(flags: McpFlags): void {
  const [unread] = ConstraintParser.parse(flags.policy ?? "").unrecognized;
  if (unread !== undefined) throw new CipError("invalid_option", `"${unread}" in --policy was not understood.`);
  if (flags.allowRaw && flags.database !== undefined) {
    throw new CipError("invalid_option", "A database's table has no raw form. Leave out --allow-raw.");
  }
  if (flags.http !== undefined) return;
  if (flags.host ?? flags.token ?? flags.allowedHost ?? flags.allowedOrigin) {
    throw new CipError("invalid_option", "--host, --token, --allowed-host and --allowed-origin need --http PORT.");
  }
  if (flags.data === "-" || flags.source?.includes("-"))
    throw new CipError("invalid_option", "Standard input carries the protocol. Give --data and --source files.");
}

async function overStdio(factory: McpServerFactory): Promise<void> {
  const server = serveStdio(factory, { onerror: logError });
  log("Serving MCP over stdio.");
  await Promise.race([stopSignal(), once(process.stdin, "end")]);
  await server.close();
}

async function overHttp(factory: McpServerFactory, port: number, flags: McpFlags, hasReplicas: boolean): Promise<void> {
  const { host, allowedHost: allowedHosts, allowedOrigin: allowedOrigins } = flags;
  const tokens = flags.token ?? process.env.CIP_MCP_TOKEN?.split(",").map((token) => token.trim());
  const options = { port, host, tokens, allowedHosts, allowedOrigins, legacyCancellation: !hasReplicas };
  const server = await serveHttp(factory, options).catch((error: unknown) => {
    if (!(error instanceof CipError) || error.code !== "token_required") throw error;
    throw new CipError(error.code, `${error.message} Set CIP_MCP_TOKEN or pass --token.`);
  });
  const stopped = stopSignal();
  log(`Serving MCP at ${server.url}`);
  if ((host === "0.0.0.0" || host === "::") && !allowedHosts) {
    log("Only requests addressed to localhost are let in. Add --allowed-host with the name that clients use.");
  }
  await stopped;
  await server.close();
}

function stopSignal(): Promise<unknown> {
  return Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
}

/** Only our own errors are known to hold no key and no consumer's text. */
function logError(error: unknown): void {
  const ours = error instanceof CipError || error instanceof FeedError;
  log(
    ours
      ? `${error.message} (${error.code})`
      : `A request failed with ${error instanceof Error ? error.name : "an error"}.`,
  );
}

function log(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
