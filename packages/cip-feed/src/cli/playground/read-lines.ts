import { createInterface } from "node:readline";

/**
 * Hands each line of stdin to `handle`, one at a time, until it returns "quit", the input ends or Ctrl-C is pressed.
 * Ctrl-C also aborts the signal of the line that is being handled.
 */
export async function readLines(
  handle: (line: string, signal: AbortSignal) => Promise<"quit" | undefined>,
): Promise<void> {
  const terminal = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  const reader = createInterface({ input: process.stdin, output: process.stderr, terminal, prompt: "> " });
  const interruption = new AbortController();
  const interrupt = (): void => {
    interruption.abort();
    reader.close();
  };
  let prompting = terminal;
  reader.once("close", () => {
    prompting = false;
  });
  // A terminal in raw mode gives Ctrl-C to readline; otherwise it is a signal to the process.
  reader.once("SIGINT", interrupt);
  process.once("SIGINT", interrupt);
  try {
    if (prompting) reader.prompt();
    for await (const line of reader) {
      if (interruption.signal.aborted) break;
      if ((await handle(line.trim(), interruption.signal)) === "quit") return;
      if (prompting) reader.prompt();
    }
    if (terminal) process.stderr.write("\n");
  } finally {
    process.off("SIGINT", interrupt);
    reader.close();
    // A pipe that is still open would keep the process alive.
    process.stdin.destroy();
  }
}
