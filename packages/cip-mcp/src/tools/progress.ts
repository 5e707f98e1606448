import type { ServerContext } from "@modelcontextprotocol/server";

/** Well inside the minute after which clients give up on a silent call. */
const HEARTBEAT_MS = 5000;

/** Tells a caller that asked for progress which step a call is at, and that it is still alive. */
export class Progress {
  readonly #request: ServerContext["mcpReq"];
  #count = 0;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(context: ServerContext) {
    this.#request = context.mcpReq;
  }

  step(message: string): void {
    const progressToken = this.#request._meta?.progressToken;
    if (progressToken === undefined) return;
    const send = (): void => {
      const params = { progressToken, progress: ++this.#count, message };
      // A caller that has gone is noticed through the request's signal.
      this.#request.notify({ method: "notifications/progress", params }).catch(() => this.stop());
    };
    this.stop();
    this.#heartbeat = setInterval(send, HEARTBEAT_MS).unref();
    send();
  }

  stop(): void {
    clearInterval(this.#heartbeat);
  }
}
