import type { CIP } from "@cip/core";
import { addDataOptions, type DataFlags, loadData, warn } from "@feed/cli/kit";
import type { Command } from "commander";
import { bundledScaffolds } from "../bundled-scaffolds.js";
import type { GroundedCIP } from "../grounded/grounded-cip.js";

/** The flags of every command that answers questions. */
export interface AssistantFlags extends DataFlags {
  readonly data?: string;
  readonly scaffoldDir?: string;
  /** Overrides the folder's default scaffold. */
  readonly defaultScaffold?: string;
  readonly provider?: string;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly policy?: string;
}

/** What those flags describe, ready to answer. */
export interface Assistant {
  readonly cip: CIP;
  readonly grounded: GroundedCIP;
  readonly data: unknown;
  readonly providerName: string;
}

/** Adds the flags of `AssistantFlags`. */
export function addAssistantOptions(command: Command): Command {
  command
    .option("--data <file>", "the data to answer from: CSV, TSV, JSON, JSON Lines or YAML; - for stdin")
    .option("--scaffold-dir <dir>", "a folder of scaffolds (default: the bundled ones)")
    .option("--provider <name>", "anthropic, openai or offline (default: the one whose key is set, else offline)")
    .option("--model <id>", "the provider's model")
    .option("--base-url <url>", "a gateway, or a server that is compatible with the provider")
    .option("--policy <text>", 'a policy in plain English, such as "be concise, bullet points"');
  addDataOptions(command);
  return command;
}

/** Loads the provider, the scaffolds and the data, in that order: a wrong call fails before a large file is read. */
export async function openAssistant(flags: AssistantFlags): Promise<Assistant> {
  const { CIP, GroundedCIP, createProvider } = await import("../index.js");
  const provider = createProvider(flags.provider, { model: flags.model, baseUrl: flags.baseUrl });
  const config = flags.defaultScaffold === undefined ? undefined : { defaultScaffoldId: flags.defaultScaffold };
  const cip = await CIP.fromDirectory(flags.scaffoldDir ?? bundledScaffolds(), provider, { config });
  for (const warning of cip.warnings) warn(warning);
  const loaded = flags.data === undefined ? undefined : await loadData(flags.data, flags);
  const grounded = new GroundedCIP(cip, { evidence: loaded?.evidenceOptions });
  return { cip, grounded, data: loaded?.data, providerName: provider.name };
}
