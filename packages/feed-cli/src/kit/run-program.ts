import type { Command } from "commander";
import { printable } from "./printable.js";

const WRONG_CALL = 2;

/**
 * Runs a commander program on `process.argv`. Any error becomes a message on stderr and exit code 2, with no stack
 * trace. An action reports a failed check by setting `process.exitCode = 1`.
 */
export async function runProgram(program: Command, argv: readonly string[]): Promise<void> {
  throwInsteadOfExiting(program);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early, and that changes no verdict.
    if (error.code !== "EPIPE") fail(error);
  });
  try {
    await program.parseAsync(argv);
  } catch (error) {
    const { code, exitCode } = Object(error) as { code?: unknown; exitCode?: number };
    // Commander has printed its own message. Its class is not tested, as the program may come from another copy of it.
    if (String(code).startsWith("commander.")) process.exitCode = exitCode === 0 ? 0 : WRONG_CALL;
    else fail(error);
  }
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) });
  for (const subcommand of command.commands) throwInsteadOfExiting(subcommand);
}

/** A database's URL that is given to the wrong flag comes back in the message that refuses it. */
function withoutPasswords(message: string): string {
  return message.replace(/(:\/\/?[^\s:/]*:)\S*@/g, "$1***@").replace(/([?&]password=)[^\s&'"]+/gi, "$1***");
}

function fail(error: unknown): void {
  process.stderr.write(
    `error: ${printable(withoutPasswords(error instanceof Error ? error.message : String(error)))}\n`,
  );
  process.exitCode = WRONG_CALL;
}
