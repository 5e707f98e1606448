import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { anthropicWire, openaiWire, type WireReply } from "./model-wire.js";

/** How the server answers one request. A string stands for `{ text }`. */
export interface ScriptedReply extends Partial<WireReply> {
  /** Characters in each streamed piece. Default 8. */
  chunkSize?: number;
  /** The wait before the answer and before each streamed piece. */
  delayMs?: number;
  /** Answers with this status and the vendor's error body, which holds `error`. */
  status?: number;
  error?: { message?: string; type?: string; code?: string; param?: string };
  headers?: Record<string, string>;
  /** Sent as it is, in place of the vendor's body. */
  rawBody?: string;
  /**
   * Goes wrong after `afterChunks` pieces of text, or half of a whole reply: says no more, drops the socket,
   * ends the response as if all were well, or sends an error event. With no `afterChunks`, before any header.
   */
  fault?: "stall" | "drop" | "end" | "error";
  afterChunks?: number;
}

export interface RecordedRequest {
  vendor: "anthropic" | "openai";
  path: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the SDK sent
  body: any;
  /** Whether the client closed the connection before the reply was complete. Use it with `expect.poll`. */
  closedByClient: boolean;
}

export type Script = string | ScriptedReply | ((request: RecordedRequest) => string | ScriptedReply);

export interface ModelServer {
  /** The base URLs for each vendor's SDK. */
  anthropicUrl: string;
  openaiUrl: string;
  requests: RecordedRequest[];
  /** Replaces the replies, which are given in order with the last repeating, and forgets the requests. */
  script(...replies: Script[]): void;
  close(): Promise<void>;
}

/** Starts a server on a free loopback port that speaks Anthropic's Messages and OpenAI's Chat Completions. */
export async function startModelServer(...initial: Script[]): Promise<ModelServer> {
  let replies = initial;
  const requests: RecordedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming).catch(() => undefined);
    if (!body) return void response.writeHead(400).end();
    const path = incoming.url ?? "";
    const vendor = /\/(chat\/completions|embeddings)/.test(path) ? "openai" : "anthropic";
    const request: RecordedRequest = { vendor, path, headers: incoming.headers, body, closedByClient: false };
    const next = replies[Math.min(requests.push(request), replies.length) - 1] ?? "Hello.";
    const chosen = typeof next === "function" ? next(request) : next;
    const reply = typeof chosen === "string" ? { text: chosen } : chosen;
    response.on("close", () => {
      request.closedByClient = !response.writableEnded && reply.fault !== "drop";
    });
    await answer(request, reply, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    anthropicUrl: url,
    openaiUrl: `${url}/v1`,
    requests,
    script(...next) {
      replies = next;
      requests.length = 0;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function answer(request: RecordedRequest, script: ScriptedReply, response: ServerResponse): Promise<void> {
  const wire = request.vendor === "openai" ? openaiWire : anthropicWire;
  const reply: WireReply = { text: "", finish: "stop", usage: { input: 11, output: 7 }, ...script };
  const { model, stream, stream_options } = request.body;
  const error = { message: "Scripted failure.", type: "api_error", ...script.error };
  const write = (text: string) => new Promise((resolve) => response.write(text, resolve));
  const head = (type: string) => response.writeHead(script.status ?? 200, { "content-type": type, ...script.headers });
  const goWrong = () => {
    if (script.fault === "drop") response.destroy();
    else if (script.fault === "end") response.end();
    else if (script.fault === "error") response.end(stream ? wire.errorEvent(error) : "");
  };

  if (script.delayMs) await setTimeout(script.delayMs);
  if (script.fault && script.afterChunks === undefined) return goWrong();
  if (script.status || script.rawBody !== undefined) {
    return void head("application/json").end(script.rawBody ?? JSON.stringify(wire.errorBody(error)));
  }
  if (!stream) {
    const whole = JSON.stringify(wire.whole(model, reply));
    if (!script.fault) return void head("application/json").end(whole);
    head("application/json");
    await write(whole.slice(0, whole.length / 2));
    return goWrong();
  }

  head("text/event-stream");
  await write(wire.opening(model, reply));
  const pieces = reply.text.match(new RegExp(`.{1,${script.chunkSize ?? 8}}`, "gsu")) ?? [];
  for (const piece of pieces.slice(0, script.afterChunks)) {
    if (script.delayMs) await setTimeout(script.delayMs);
    if (response.destroyed) return;
    await write(wire.piece(model, piece, reply));
  }
  if (script.fault) return goWrong();
  response.end(wire.closing(model, reply, stream_options?.include_usage === true));
}
