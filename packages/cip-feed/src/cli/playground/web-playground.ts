import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { CipError } from "@cip/core";
import { printable } from "@feed/cli/kit";
import { hostHeaderValidation, originValidation } from "@modelcontextprotocol/node";
import { localhostAllowedHostnames } from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { browserScript } from "../../browser-scripts.js";
import { answerResponse } from "../../web/answer-response.js";
import type { Assistant } from "../assistant.js";
import type { PlaygroundFlags } from "./session.js";
import { chatPage } from "./web-page.js";

const MAX_BODY_BYTES = 64 * 1024;
const MAX_CONVERSATIONS = 100;
const POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
const Question = z.strictObject({ conversation: z.string().max(100), question: z.string().min(1) });

type Conversation = ReturnType<Assistant["grounded"]["conversation"]>;

/** Serves a chat page on loopback until the process is stopped. */
export async function runWebPlayground(assistant: Assistant, flags: PlaygroundFlags, about: string): Promise<void> {
  const files = new Map([
    ["/", { type: "text/html", text: chatPage(about) }],
    ["/chat.js", { type: "text/javascript", text: await browserScript("chat") }],
  ]);
  const isOurHost = hostHeaderValidation(localhostAllowedHostnames());
  const isOurOrigin = originValidation(localhostAllowedHostnames());
  const answer = answerer(assistant, flags);

  const server = createServer((request, response) => {
    if (!isOurHost(request, response) || !isOurOrigin(request, response)) return;
    const file = request.method === "GET" ? files.get(request.url ?? "") : undefined;
    if (file) {
      response.writeHead(200, { "Content-Type": `${file.type}; charset=utf-8`, "Content-Security-Policy": POLICY });
      response.end(file.text);
    } else if (request.method === "POST" && request.url === "/ask") {
      // It fails only when the tab was closed.
      answer(request, response).catch(() => response.destroy());
    } else response.writeHead(404).end("Not found.\n");
  });
  try {
    await once(server.listen(flags.port ?? 0, "127.0.0.1"), "listening");
  } catch (cause) {
    throw new CipError("listen_failed", `Cannot listen on port ${flags.port}. Choose another with --port.`, { cause });
  }
  process.stdout.write(`http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
  process.stderr.write(`${printable(about)}. Open that address in a browser. Ctrl+C stops the playground.\n`);
  await once(server, "close");
}

function answerer(
  { grounded, data }: Assistant,
  { policy, domain }: PlaygroundFlags,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const conversations = new LRUCache<string, Conversation>({
    max: MAX_CONVERSATIONS,
    memoMethod: () => grounded.conversation(),
  });
  return async (request, response) => {
    const asked = await readQuestion(request);
    if (!asked)
      return void response.writeHead(400).end('Send JSON of at most 64 KB: { "conversation", "question" }.\n');
    const conversation = conversations.memo(asked.conversation);
    const turn = { dataContext: data, policy, selection: { context: { domain } } };
    const { headers, body } = answerResponse(
      (options) => conversation.stream(asked.question, { ...turn, ...options }),
      {
        onError: (error) =>
          process.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`),
      },
    );
    await pipeline(Readable.fromWeb(body as ReadableStream), response.writeHead(200, Object.fromEntries(headers)));
  };
}

/** A form on another page cannot send this content type. */
async function readQuestion(request: IncomingMessage): Promise<z.infer<typeof Question> | undefined> {
  const { "content-type": type, "content-length": length } = request.headers;
  if (!type?.startsWith("application/json") || !(Number(length) <= MAX_BODY_BYTES)) return undefined;
  return Question.safeParse(await json(request).catch(() => undefined)).data;
}
