/** A line on the terminal that tells how far long work has come. */
export interface Progress {
  readonly show: (text: string) => void;
  readonly clear: () => void;
}

const CLEAR_LINE = "\r\x1b[K";
/** Work that ends sooner than this would only make the line flicker. */
const QUIET_MS = 300;

/** Progress on stderr. It stays silent unless that is a terminal. */
export function startProgress(): Progress {
  const start = performance.now();
  let visible = false;
  return {
    show(text: string): void {
      if (!process.stderr.isTTY || performance.now() - start < QUIET_MS) return;
      process.stderr.write(CLEAR_LINE + text);
      visible = true;
    },
    clear(): void {
      if (visible) process.stderr.write(CLEAR_LINE);
      visible = false;
    },
  };
}
