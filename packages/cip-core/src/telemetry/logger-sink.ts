import type { TelemetryEvent, TelemetrySink } from "./events.js";

/** Writes each event as one line of JSON. The default is stderr, since stdout may carry a protocol such as MCP. */
export class LoggerSink implements TelemetrySink {
  readonly #log: (line: string) => void;

  constructor({ log = (line) => console.error(line) }: { readonly log?: (line: string) => void } = {}) {
    this.#log = log;
  }

  emit(event: TelemetryEvent): void {
    this.#log(JSON.stringify(event));
  }
}
