const BRAND = Symbol.for("cip-feed.FeedError");

/** A setting, clause or record that was ignored or changed, reported instead of dropped. */
export interface FeedWarning {
  readonly code: string;
  readonly message: string;
}

/** Every error that FEED throws. `code` is stable; the message says where the fault is and what to do. */
export class FeedError extends Error {
  override readonly name: string = "FeedError";
  readonly code: string;
  /** The line of the input that is at fault, counted from 1, where there is one. */
  readonly line: number | undefined;

  constructor(code: string, message: string, options: { cause?: unknown; line?: number } = {}) {
    super(message, options);
    this.code = code;
    this.line = options.line;
    Object.defineProperty(this, BRAND, { value: true });
  }

  // A program may load both the ESM and the CommonJS build, each with a class of its own.
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked
    if (!Object.hasOwn(this, Symbol.hasInstance)) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
