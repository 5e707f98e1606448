import { oneLine } from "./printable.js";

/** Prints a warning as one line on stderr. */
export function warn({ code, message }: { readonly code: string; readonly message: string }): void {
  process.stderr.write(`warning: ${oneLine(message)} [${code}]\n`);
}
