import { CipError, ConstraintParser, detectPolicyConflicts } from "@cip/core";
import { printable, warn } from "@feed/cli/kit";
import { isPreparedData } from "@feed/core/kit";
import { alignColumns, counted, printLines } from "../print.js";
import { explain } from "./explain.js";
import type { Session } from "./session.js";

interface SlashCommand {
  readonly usage: string;
  readonly help: string;
  /** Returns the lines to print. */
  readonly run: (session: Session, argument: string) => readonly string[] | Promise<readonly string[]>;
}

const COMMANDS: readonly SlashCommand[] = [
  { usage: "/policy [text]", help: 'show the policy, or set it; "/policy clear" removes it', run: changePolicy },
  { usage: "/explain [question]", help: "say why the last question, or this one, gets its scaffold", run: explain },
  { usage: "/scaffolds", help: "list the scaffolds", run: listScaffolds },
  { usage: "/history", help: "show the conversation so far", run: showHistory },
  { usage: "/context", help: "show the data and the values that answers exported", run: showContext },
  { usage: "/reset", help: "forget the conversation; the data and the policy stay", run: reset },
  { usage: "/help", help: "show this list", run: showHelp },
];
const QUIT = ["/quit", "/exit", "/q"];
const NO_POLICY = ["clear", "none", "off", "reset"];

/** Carries out a line that starts with a slash. */
export async function runSlashCommand(session: Session, line: string): Promise<"quit" | undefined> {
  const [typed = ""] = line.split(/\s/, 1);
  const name = typed.toLowerCase();
  if (QUIT.includes(name)) return "quit";
  const command = COMMANDS.find(({ usage }) => usage.split(" ")[0] === name);
  if (!command) throw new CipError("unknown_command", `Unknown command ${typed}. /help lists the commands.`);
  const lines = await command.run(session, line.slice(typed.length).trim());
  // With --json, stdout holds one result a line and nothing else.
  if (session.flags.json) process.stderr.write(`${printable(lines.join("\n"))}\n`);
  else await printLines(lines);
  return undefined;
}

function changePolicy(session: Session, text: string): string[] {
  if (NO_POLICY.includes(text.toLowerCase())) session.policy = undefined;
  else if (text !== "") session.policy = checkedPolicy(text);
  if (session.policy === undefined) return ["No policy. Set one like this: /policy be concise, bullet points"];
  const settings = Object.entries(ConstraintParser.parse(session.policy).policy)
    .map(([name, value]) => [`  ${name}`, JSON.stringify(value) ?? ""])
    .filter(([, value = ""]) => !["", "[]", "{}"].includes(value));
  return [`Policy: ${session.policy}`, ...alignColumns(settings)];
}

function checkedPolicy(text: string): string {
  const { parsed, unrecognized } = ConstraintParser.parse(text);
  if (parsed.length === 0) {
    throw new CipError(
      "invalid_policy",
      `Unrecognized policy "${text}", so nothing changed. Try "be concise, bullet points".`,
    );
  }
  for (const clause of unrecognized)
    warn({ code: "unrecognized_constraint", message: `Unrecognized, so ignored: "${clause}".` });
  for (const { message } of detectPolicyConflicts(text)) warn({ code: "policy_conflict", message });
  return text;
}

function listScaffolds({ assistant: { cip } }: Session): string[] {
  return alignColumns(
    cip.registry
      .all()
      .map(({ id, domain, displayName }) => [
        id,
        domain,
        id === cip.config.defaultScaffoldId ? `${displayName} (default)` : displayName,
      ]),
  );
}

function showHistory({ conversation: { history } }: Session): string[] {
  if (history.length === 0) return ["No history yet."];
  return history.map(({ role, content }) => `${role}: ${content.replaceAll("\n", "\n  ")}`);
}

// The data itself is not printed: it may be large, and it still holds its private fields.
function showContext({ flags, assistant: { data, cip }, exports }: Session): string[] {
  const [table] = isPreparedData(data) ? data.tables : [];
  const size = table ? ` (${counted(table.rowCount, "record")})` : "";
  const name = flags.data ?? flags.table;
  return [
    name === undefined ? "Data: none. Start with --data FILE to give some." : `Data: ${name}${size}`,
    `Keys kept from the model: ${cip.privateFields.join(", ") || "none"}`,
    exports.size === 0 ? "Exports: none yet" : "Exports:",
    ...[...exports].map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`),
  ];
}

async function reset(session: Session): Promise<string[]> {
  await session.conversation.reset();
  session.exports.clear();
  session.lastTurn = undefined;
  return ["The conversation was reset."];
}

function showHelp(): string[] {
  return alignColumns([
    ...COMMANDS.map(({ usage, help }) => [usage, help]),
    ["/quit", "leave; so do Ctrl-D and Ctrl-C"],
  ]);
}
