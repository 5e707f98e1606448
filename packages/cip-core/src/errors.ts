const BRAND = Symbol.for("cip-feed.CipError");

/** A setting, clause or record that was ignored or changed, reported instead of dropped. */
export interface CipWarning {
  readonly code: string;
  readonly message: string;
}

/** What an error may carry beside its code and message. */
export interface CipErrorOptions {
  readonly cause?: unknown;
  readonly retryable?: boolean;
  readonly status?: number;
  readonly file?: string;
  readonly line?: number;
}

/** Every error that CIP throws. `code` is stable; no error holds a key or a consumer's text. */
export class CipError extends Error {
  override readonly name: string = "CipError";
  readonly code: string;
  /** Whether the same call may succeed if it is made again. */
  readonly retryable: boolean;
  /** The HTTP status that a provider answered with. */
  readonly status: number | undefined;
  /** The scaffold or domain file that is at fault. */
  readonly file: string | undefined;
  /** The line in that file, counted from 1. */
  readonly line: number | undefined;

  constructor(code: string, message: string, options: CipErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.retryable = options.retryable ?? false;
    this.status = options.status;
    this.file = options.file;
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
