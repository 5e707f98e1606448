import { existsSync } from "node:fs";
import { join } from "node:path";
import { CipError } from "@cip/core";
import { printable } from "@feed/cli/kit";
import { bundledScaffolds } from "../../bundled-scaffolds.js";
import { type Assistant, openAssistant, withPreparedData } from "../assistant.js";
import { counted } from "../print.js";
import { answerQuestion } from "./answer-question.js";
import { readLines } from "./read-lines.js";
import type { PlaygroundFlags, Session } from "./session.js";
import { runSlashCommand } from "./slash-commands.js";

/** Answers each line of stdin until it ends. */
export async function runPlayground(flags: PlaygroundFlags): Promise<void> {
  if (flags.data === "-" || flags.source?.includes("-")) {
    throw new CipError(
      "invalid_option",
      "The playground reads questions from stdin, so --data and --source need files.",
    );
  }
  if (flags.port !== undefined && !flags.web) throw new CipError("invalid_option", "--port needs --web.");
  const assistant = await withPreparedData(await openDomain(flags));
  const scaffolds = counted(assistant.cip.registry.size, "scaffold");
  const about = `${scaffolds}, provider ${assistant.providerName}, ${flags.data ?? flags.table ?? "no data"}`;
  if (flags.web) return (await import("./web-playground.js")).runWebPlayground(assistant, flags, about);
  const conversation = assistant.grounded.conversation();
  const session: Session = {
    flags,
    assistant,
    conversation,
    exports: new Map(),
    policy: flags.policy,
    lastTurn: undefined,
  };
  process.stderr.write(`${printable(about)}. Ask a question, or type /help.\n`);
  await readLines((line, signal) => handleLine(session, line, signal));
}

/** `--domain` names a subfolder, or else the domain that the folder itself holds. */
async function openDomain(flags: PlaygroundFlags): Promise<Assistant> {
  const { domain, scaffoldDir = bundledScaffolds() } = flags;
  if (domain === undefined) return openAssistant(flags);
  const subfolder = join(scaffoldDir, domain);
  if (existsSync(subfolder)) return openAssistant({ ...flags, scaffoldDir: subfolder });
  const assistant = await openAssistant(flags);
  const known = new Set([
    assistant.cip.config.name,
    ...assistant.cip.registry.all().map((scaffold) => scaffold.domain),
  ]);
  if (known.has(domain)) return assistant;
  throw new CipError("unknown_domain", `There is no domain "${domain}". The domains are ${[...known].join(", ")}.`);
}

async function handleLine(session: Session, line: string, signal: AbortSignal): Promise<"quit" | undefined> {
  try {
    if (line.startsWith("/")) return await runSlashCommand(session, line);
    if (line !== "") await answerQuestion(session, line, signal);
  } catch (error) {
    if (signal.aborted) return undefined;
    process.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`);
  }
  return undefined;
}
