import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { CipError } from "@cip/core";
import { hostHeaderValidation, originValidation, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, localhostAllowedHostnames, type McpServerFactory } from "@modelcontextprotocol/server";
import { bearerTokens, hostnameOf, isLoopback } from "./access.js";
import { LegacyCancellation } from "./legacy-cancellation.js";

const MAX_CONNECTIONS = 4096;
const CLOSING_GRACE_MS = 10_000;

/** Where and for whom `serveHttp` listens. */
export interface HttpOptions {
  /** 0 takes a free port. */
  readonly port: number;
  /** Default `127.0.0.1`. An address that other machines can reach needs `tokens`. */
  readonly host?: string;
  /** Bearer tokens. Each stands for one client, with conversations of its own. */
  readonly tokens?: readonly string[];
  /** Names that a Host header may hold, beside `host` and the loopback names. */
  readonly allowedHosts?: readonly string[];
  /** Names that an Origin header may hold, beside the loopback names. */
  readonly allowedOrigins?: readonly string[];
  /** Default 1 MiB. */
  readonly maxBodyBytes?: number;
  /**
   * Honours the cancellation notices of 2025 clients. Leave it off behind a load balancer: a notice that reaches
   * the wrong replica could end another call made with the same token.
   */
  readonly legacyCancellation?: boolean;
  /** Gets requests that the SDK turned down or failed on. */
  readonly onError?: (error: unknown) => void;
}

/** A server that is listening. */
export interface HttpServer {
  /** The MCP endpoint, such as `http://127.0.0.1:3000/mcp`. */
  readonly url: string;
  /** Stops listening, and gives calls in flight ten seconds to finish. */
  close(): Promise<void>;
}

/** Serves stateless Streamable HTTP at `/mcp`, and `/healthz` for probes. `factory` builds a server for each request. */
export async function serveHttp(factory: McpServerFactory, options: HttpOptions): Promise<HttpServer> {
  const { port, host = "127.0.0.1", maxBodyBytes = 1024 * 1024, onError } = options;
  const admit = gate(host, options);
  const sdkOptions = { onerror: onError, maxRequestBodySize: maxBodyBytes };
  const handler = createMcpHandler(factory, sdkOptions);
  const cancellation = options.legacyCancellation ? new LegacyCancellation(handler) : undefined;

  const server = createServer((request, response) => {
    if (!admit(request, response)) return;
    toNodeHandler(cancellation?.handlerFor(response) ?? handler, sdkOptions)(request, response).catch((error) => {
      response.destroy();
      onError?.(error);
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  // Longer than a load balancer's usual minute, so that it never sends on a connection that is being closed.
  server.keepAliveTimeout = 65_000;
  await listen(server, port, host);
  return {
    url: `http://${hostnameOf(host)}:${(server.address() as AddressInfo).port}/mcp`,
    close: () => drain(server).finally(handler.close),
  };
}

/** Lets a request through to MCP, or answers it and returns false. */
function gate(host: string, options: HttpOptions): (request: IncomingMessage, response: ServerResponse) => boolean {
  const { tokens = [], allowedHosts = [], allowedOrigins = [] } = options;
  if (tokens.length === 0 && !isLoopback(host)) {
    throw new CipError("token_required", `Other machines can reach "${host}", so serving on it needs a bearer token.`);
  }
  const authenticate = bearerTokens(tokens);
  const hostIsAllowed = hostHeaderValidation([
    ...localhostAllowedHostnames(),
    ...[host, ...allowedHosts].map(hostnameOf),
  ]);
  const originIsAllowed = originValidation([...localhostAllowedHostnames(), ...allowedOrigins.map(hostnameOf)]);

  return (request, response) => {
    const path = request.url?.split("?")[0];
    if (path === "/healthz") {
      response.end("ok\n");
      return false;
    }
    if (!hostIsAllowed(request, response) || !originIsAllowed(request, response)) return false;
    if (path !== "/mcp" && path !== "/mcp/") return refuse(response, 404, "Not found. The MCP endpoint is /mcp.");
    if (tokens.length === 0) return true;
    const auth = authenticate(request.headers.authorization);
    if (!auth)
      return refuse(response.setHeader("WWW-Authenticate", "Bearer"), 401, "A valid bearer token is required.");
    Object.assign(request, { auth });
    return true;
  };
}

function refuse(response: ServerResponse, status: number, message: string): false {
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", error: { code: -32000, message }, id: null }));
  return false;
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "it is in use. Choose another port" : code;
    throw new CipError("listen_failed", `Cannot listen on port ${port} of ${host}: ${reason}.`, { cause });
  }
}

async function drain(server: Server): Promise<void> {
  // A connection that is busy now would otherwise stay open, idle, once its call has ended.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
