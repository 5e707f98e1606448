import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, connectHttp, PROTOCOLS } from "../../../../test/support/mcp-client.js";
import { isLoopback } from "./access.js";
import { type HttpOptions, serveHttp } from "./serve-http.js";

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

/** A server whose tool `wait` answers once `release` is called. */
async function start(options: Partial<HttpOptions> = {}) {
  const signals: AbortSignal[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const factory = () => {
    const server = new McpServer({ name: "test", version: "1" });
    server.registerTool("wait", {}, async ({ mcpReq }) => {
      signals.push(mcpReq.signal);
      await released;
      return { content: [{ type: "text", text: "done" }] };
    });
    return server;
  };
  const server = await serveHttp(factory, { port: 0, ...options });
  onTestFinished(() => {
    release();
    return server.close();
  });
  return { ...server, signals, release };
}

function post(url: string, headers: Record<string, string> = {}, body = PING): Promise<number | undefined> {
  const standard = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers: { ...standard, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(body);
  });
}

describe("serveHttp", () => {
  it("listens on loopback, and needs no session", async () => {
    const { url } = await start();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(await post(url)).toBe(200);
    expect(await post(url.replace("/mcp", "/other"))).toBe(404);
  });

  it("refuses a Host or an Origin that it was not told of", async () => {
    const { url } = await start({ allowedHosts: ["MCP.example:8443"], allowedOrigins: ["https://app.example/"] });
    expect(await post(url, { host: "other.example" })).toBe(403);
    expect(await post(url, { host: "localhost.other.example" })).toBe(403);
    expect(await post(url, { origin: "https://mcp.example" })).toBe(403);
    expect(await post(url, { origin: "null" })).toBe(403);
    expect(await post(url, { host: "mcp.example", origin: "https://app.example" })).toBe(200);
    await expect(start({ allowedHosts: ["*.example"] })).rejects.toMatchObject({ code: "invalid_host" });
  });

  it("lets in the holders of its tokens alone, and any probe of its health", async () => {
    const { url } = await start({ tokens: ["first", "second"] });
    expect(await post(url)).toBe(401);
    for (const authorization of ["Bearer firs", "Bearer first2", "Bearer", "Basic first", "first"]) {
      expect(await post(url, { authorization })).toBe(401);
    }
    expect(await post(url, { authorization: "Bearer first" })).toBe(200);
    expect(await post(url, { authorization: "bearer second" })).toBe(200);
    expect((await fetch(url.replace("/mcp", "/healthz"))).status).toBe(200);
    await expect(start({ tokens: [""] })).rejects.toMatchObject({ code: "invalid_token" });
  });

  it.each([{}, { "transfer-encoding": "chunked" }])("refuses an oversized body, with headers %j", async (headers) => {
    const { url } = await start({ maxBodyBytes: 1000 });
    expect(await post(url, headers, PING.padEnd(1001))).toBe(413);
    expect(await post(url, headers, PING.padEnd(1000))).toBe(200);
  });

  it.each([false, true])("refuses a body that is not JSON (legacyCancellation: %s)", async (legacyCancellation) => {
    const { url } = await start({ legacyCancellation });
    expect(await post(url, {}, "{")).toBe(400);
    expect(await post(url, {}, "")).toBe(400);
  });

  it("will not start without a token on an address that others can reach", async () => {
    for (const host of ["0.0.0.0", "::", ""])
      await expect(start({ host })).rejects.toMatchObject({ code: "token_required" });
    expect(["127.0.0.1", "127.8.0.1", "::1", "LocalHost"].filter((host) => !isLoopback(host))).toEqual([]);
    expect(["192.0.2.1", "127.0.0.1.example", "localhost.example", "0"].filter(isLoopback)).toEqual([]);
  });

  it("says so when its port is taken", async () => {
    const { url } = await start();
    await expect(start({ port: Number(new URL(url).port) })).rejects.toThrow(/in use/);
  });

  it.each(PROTOCOLS)("lets a call of protocol %s finish while it closes", async (protocol) => {
    const server = await start();
    const pending = call(await connectHttp(server.url, { protocol }), "wait", {});
    await expect.poll(() => server.signals.length).toBe(1);
    const closed = server.close();
    await setTimeout(100);
    server.release();
    expect((await pending).text).toBe("done");
    await closed;
  });

  it.each([
    { other: "second", aborted: [true, false] },
    { other: "first", aborted: [false, false] },
  ])(
    "takes a 2025 cancellation only where it can mean one call: the other has token $other",
    async ({ other, aborted }) => {
      const { url, signals, release } = await start({ tokens: ["first", "second"], legacyCancellation: true });
      const protocol = "2025-06-18";
      const stop = new AbortController();
      const cancelled = call(await connectHttp(url, { protocol, token: "first" }), "wait", {}, { signal: stop.signal });
      await expect.poll(() => signals.length).toBe(1);
      const bystander = call(await connectHttp(url, { protocol, token: other }), "wait", {});
      await expect.poll(() => signals.length).toBe(2);
      stop.abort();
      await expect(cancelled).rejects.toThrow();
      await setTimeout(200);
      await expect.poll(() => signals.map((signal) => signal.aborted)).toEqual(aborted);
      release();
      expect((await bystander).text).toBe("done");
    },
  );
});
