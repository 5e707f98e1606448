// The script of the MCP Apps view. It speaks the few messages that it needs itself: the extension's own client would
// bring all of the MCP SDK into a page that a host loads for each answer.
import { type AnswerElement, defineAnswerElement } from "../web/answer-element.js";
import type { AnswerEvent } from "../web/answer-event.js";

interface HostContext {
  readonly theme?: "light" | "dark";
  readonly styles?: { readonly variables?: Readonly<Record<string, string | undefined>> };
}

interface ToolResult {
  readonly _meta?: { readonly "cip/answer"?: readonly AnswerEvent[] };
  readonly structuredContent?: { readonly plain_answer?: string; readonly passed?: boolean };
}

/** A JSON-RPC message of the host. */
interface Message {
  readonly id?: string | number;
  readonly method?: string;
  readonly params?: HostContext & ToolResult;
  readonly result?: { readonly hostContext?: HostContext };
}

const INITIALIZE = "initialize";
const ANSWERED_REQUESTS = ["ping", "ui/resource-teardown"];

defineAnswerElement();
const answer = document.querySelector("cip-answer") as HTMLElement & AnswerElement;
let linksOpened = 0;

function send(message: object): void {
  // A sandboxed frame cannot know its host's origin.
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

function adopt({ theme, styles }: HostContext = {}): void {
  if (theme) document.documentElement.style.colorScheme = theme;
  const { "--font-sans": font, "--color-text-primary": ink } = styles?.variables ?? {};
  if (font) document.body.style.fontFamily = font;
  if (ink) document.body.style.color = ink;
}

/** A result with no answer for the person, such as an error or a draft that failed, leaves the view empty. */
function show({ _meta, structuredContent }: ToolResult = {}): void {
  const text = structuredContent?.passed === false ? undefined : structuredContent?.plain_answer;
  // Some hosts do not pass `_meta` on.
  const events = _meta?.["cip/answer"] ?? (text ? [{ type: "text", text, figures: [], gaps: [] } as const] : []);
  answer.hidden = events.length === 0;
  void answer.show(events);
}

function start(context: HostContext | undefined): void {
  adopt(context);
  send({ method: "ui/notifications/initialized" });
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    send({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
}

addEventListener("message", ({ source, data }: MessageEvent<Message | null>) => {
  if (source !== parent) return;
  const { id, method, params, result } = data ?? {};
  if (method === undefined) {
    if (id === INITIALIZE && result) start(result.hostContext);
  } else if (id !== undefined) {
    const error = { code: -32601, message: "Method not found" };
    send(ANSWERED_REQUESTS.includes(method) ? { id, result: {} } : { id, error });
  } else if (method === "ui/notifications/tool-result") show(params);
  else if (method === "ui/notifications/host-context-changed") adopt(params);
});

// Only the host can open a link from within its sandbox.
answer.addEventListener("click", (event) => {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link) return;
  event.preventDefault();
  send({ id: ++linksOpened, method: "ui/open-link", params: { url: link.href } });
});

send({
  id: INITIALIZE,
  method: "ui/initialize",
  params: { protocolVersion: "2026-01-26", appInfo: { name: "cip-answer", version: "1" }, appCapabilities: {} },
});
