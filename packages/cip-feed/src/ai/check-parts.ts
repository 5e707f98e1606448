import { type CallCheck, type TextCheck, type TextEnd, textEndOf } from "./call-check.js";
import { ENDINGS } from "./endings.js";
import { isOwnReply } from "./escalation.js";
import { openOutput } from "./json/json-check.js";
import type { StreamPart } from "./sdk-types.js";

type Output = TransformStreamDefaultController<StreamPart>;

/** Parts that may come in the middle of a sentence. Any other ends the text before it. */
const BESIDE_TEXT: ReadonlySet<string> = new Set(["source", "response-metadata", "stream-start", "ping"]);

/** Checks the text in a stream of parts. Text parts in a row become one, since a sentence may run across them. */
export class PartChecker implements Transformer<StreamPart, StreamPart> {
  readonly #call: CallCheck;
  #text: { readonly id: string; readonly check: TextCheck; end?: StreamPart } | undefined;
  #failed = false;
  #finished = false;
  #halted = false;

  constructor(call: CallCheck) {
    this.#call = call;
  }

  async transform(part: StreamPart, output: Output): Promise<void> {
    // A raw part repeats the text as it was before the checks.
    if (part.type === "raw" || this.#halted) return;
    if (part.type === "text-start" || part.type === "text-delta" || part.type === "text-end") {
      return isOwnReply(part) ? output.enqueue(part) : this.#readText(part, output);
    }
    // After a violation the reader has all that they will get, so a failure is only the end of the text.
    if (part.type === "error" && this.#text?.check.deadline) return this.#endAtViolation(output);
    this.#failed ||= part.type === "error";
    if (part.type === "error" || BESIDE_TEXT.has(part.type)) return output.enqueue(part);
    const how = part.type === "finish" ? textEndOf(part.finishReason) : "paused";
    if (await this.#endText(how, output)) return this.#halt(output, part);
    if (part.type === "tool-result") await this.#call.addResult?.(part);
    output.enqueue(part.type === "finish" ? await this.#finish(part) : part);
  }

  /** A stream that ends with no `finish` was cut off, so its unfinished sentence is not released. */
  async flush(output: Output): Promise<void> {
    if (this.#text?.check.deadline) return this.#endAtViolation(output);
    await this.#endText("failed", output);
    if (!this.#finished) await this.#call.close?.();
  }

  async #readText(part: Extract<StreamPart, { type: `text-${string}` }>, output: Output): Promise<void> {
    if (!this.#text) {
      this.#text = { id: part.id, check: openOutput(this.#call) };
      output.enqueue(part.type === "text-start" ? part : { type: "text-start", id: part.id });
    }
    const { id, check } = this.#text;
    if (part.type === "text-end" && part.id === id) this.#text.end = part;
    if (part.type !== "text-delta") return;
    const delta = await check.push(part.delta);
    if (delta !== "") output.enqueue({ type: "text-delta", id, delta });
    if (check.halted) await this.#endAtViolation(output);
    else check.deadline?.then(() => this.#endAtViolation(output)).catch((error) => output.error(error));
  }

  async #endAtViolation(output: Output): Promise<void> {
    this.#halted = true;
    if (await this.#endText("whole", output)) await this.#halt(output);
  }

  /** Returns whether the text was halted. */
  async #endText(how: TextEnd, output: Output): Promise<boolean> {
    if (!this.#text) return false;
    const { id, check, end } = this.#text;
    this.#text = undefined;
    const delta = await check.end(this.#failed ? "failed" : how);
    if (delta !== "") output.enqueue({ type: "text-delta", id, delta });
    output.enqueue(end ?? { type: "text-end", id });
    return check.halted;
  }

  async #finish(part: Extract<StreamPart, { type: "finish" }>): Promise<StreamPart> {
    this.#finished = true;
    const own = await this.#call.close?.();
    return own ? { ...part, providerMetadata: { ...part.providerMetadata, ...own } } : part;
  }

  async #halt(output: Output, last?: StreamPart): Promise<void> {
    const { finishReason, usage } = ENDINGS.halted;
    output.enqueue(
      await this.#finish({ type: "finish", finishReason, usage: last && "usage" in last ? last.usage : usage }),
    );
    output.terminate();
  }
}
