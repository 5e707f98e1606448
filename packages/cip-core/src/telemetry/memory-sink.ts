import { wholeNumber } from "../llm/whole-number.js";
import type { TelemetryEvent, TelemetrySink } from "./events.js";

/** Keeps the latest events, for tests and debugging. */
export class MemorySink implements TelemetrySink {
  readonly #maxEvents: number;
  #events: TelemetryEvent[] = [];

  /** `maxEvents` defaults to 10,000. */
  constructor({ maxEvents = 10_000 }: { readonly maxEvents?: number } = {}) {
    this.#maxEvents = wholeNumber("maxEvents", maxEvents, 1);
  }

  /** Oldest first. */
  get events(): readonly TelemetryEvent[] {
    return this.#events.slice(-this.#maxEvents);
  }

  emit(event: TelemetryEvent): void {
    if (this.#events.push(event) >= 2 * this.#maxEvents) this.#events = this.#events.slice(-this.#maxEvents);
  }

  clear(): void {
    this.#events = [];
  }
}
