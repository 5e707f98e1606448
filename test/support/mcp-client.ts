import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

const CURRENT = "2026-07-28";
export const PROTOCOLS = ["2025-06-18", CURRENT] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Connects the official client, speaking only that protocol, until the test ends. */
async function connect(transport: Transport, protocol: Protocol): Promise<Client> {
  const options =
    protocol === CURRENT
      ? { versionNegotiation: { mode: { pin: protocol } } }
      : { supportedProtocolVersions: [protocol] };
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

export function connectHttp(url: string, { protocol = CURRENT as Protocol, token = "" } = {}): Promise<Client> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }), protocol);
}

/** Runs `node …args` with no variable of the developer's, so that no key leads to a real model. */
export function connectStdio(args: string[], { protocol = CURRENT as Protocol, env = {} } = {}): Promise<Client> {
  return connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }), protocol);
}

/** Runs `node …args` likewise, until it prints its URL. It is killed when the test ends. */
export async function spawnHttp(
  args: string[],
  env = {},
): Promise<{ url: string; child: ChildProcess; log(): string }> {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
  });
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      const found = /http:\/\/\S+\/mcp/.exec(log);
      if (found) resolve(found[0]);
    });
    child.once("close", () => reject(new Error(`The server did not start:\n${log}`)));
  });
  return { url, child, log: () => log };
}

/** Calls a tool, and gives its structured fields beside its text, its error code and the whole result as JSON. */
export async function call(client: Client, name: string, args: object, options?: Parameters<Client["callTool"]>[1]) {
  const result = await client.callTool({ name, arguments: { ...args } }, options);
  return {
    // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the server sent
    fields: (result.structuredContent ?? {}) as any,
    text: result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
    isError: result.isError === true,
    error: result._meta?.["cip/error"] as { code: string; retryable: boolean } | undefined,
    json: JSON.stringify(result),
  };
}

export async function readText(client: Client, uri: string): Promise<string> {
  const [contents] = (await client.readResource({ uri })).contents;
  return contents && "text" in contents ? contents.text : "";
}
