import type { Guard, GuardOptions, GuardSession } from "@cip/core";
import { ENDINGS } from "./endings.js";
import type { StreamPart } from "./sdk-types.js";

type Output = TransformStreamDefaultController<StreamPart>;

/** Parts that may come in the middle of a sentence. Any other ends the text before it. */
const BESIDE_TEXT: ReadonlySet<StreamPart["type"]> = new Set(["source", "response-metadata", "stream-start", "error"]);

/** Checks the text in a stream of parts. Text parts in a row become one, since a sentence may run across them. */
export class PartGuard implements Transformer<StreamPart, StreamPart> {
  readonly #guard: Guard;
  readonly #options: GuardOptions;
  #text: { readonly id: string; readonly session: GuardSession; end?: StreamPart } | undefined;
  #failed = false;

  constructor(guard: Guard, options: GuardOptions) {
    this.#guard = guard;
    this.#options = options;
  }

  async transform(part: StreamPart, output: Output): Promise<void> {
    // A raw part repeats the text as it was before the checks.
    if (part.type === "raw") return;
    if (part.type === "text-start" || part.type === "text-delta" || part.type === "text-end") {
      return this.#readText(part, output);
    }
    this.#failed ||= part.type === "error";
    if (BESIDE_TEXT.has(part.type)) return output.enqueue(part);
    if (!(await this.#endText(output))) return output.enqueue(part);
    this.#halt(output, part);
  }

  /** A stream that ends with no `finish` was cut off, so its unfinished sentence is not released. */
  async flush(output: Output): Promise<void> {
    this.#failed = true;
    await this.#endText(output);
  }

  async #readText(part: Extract<StreamPart, { type: `text-${string}` }>, output: Output): Promise<void> {
    if (!this.#text) {
      this.#text = { id: part.id, session: this.#guard.open(this.#options) };
      output.enqueue(part.type === "text-start" ? part : { type: "text-start", id: part.id });
    }
    const { id, session } = this.#text;
    if (part.type === "text-end" && part.id === id) this.#text.end = part;
    if (part.type !== "text-delta") return;
    const delta = await session.push(part.delta);
    if (delta !== "") output.enqueue({ type: "text-delta", id, delta });
    if (session.halted && (await this.#endText(output))) this.#halt(output, part);
  }

  /** Returns whether the text was halted. */
  async #endText(output: Output): Promise<boolean> {
    if (!this.#text) return false;
    const { id, session, end } = this.#text;
    this.#text = undefined;
    const delta = this.#failed ? "" : await session.end();
    if (delta !== "") output.enqueue({ type: "text-delta", id, delta });
    output.enqueue(end ?? { type: "text-end", id });
    return session.halted;
  }

  #halt(output: Output, last: StreamPart): void {
    const { finishReason, usage } = ENDINGS.halted;
    output.enqueue({ type: "finish", finishReason, usage: last.type === "finish" ? last.usage : usage });
    output.terminate();
  }
}
