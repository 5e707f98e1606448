import { parse } from "node:path";
import type { CIP } from "@cip/core";
import {
  addDatabaseOptions,
  addDataOptions,
  type DatabaseFlags,
  type DataFlags,
  type LoadedData,
  loadData,
  loadDatabase,
  readSources,
  warn,
} from "@feed/cli/kit";
import type { Command } from "commander";
import { bundledScaffolds } from "../bundled-scaffolds.js";
import type { GroundedCIP } from "../grounded/grounded-cip.js";

/** The flags of every command that answers questions. */
export interface AssistantFlags extends DataFlags, DatabaseFlags {
  readonly data?: string;
  readonly source?: readonly string[];
  readonly now?: string;
  readonly timeZone?: string;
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
  readonly evidenceOptions: LoadedData["evidenceOptions"] | undefined;
  readonly providerName: string;
}

/** Adds the flags of `AssistantFlags`. */
export function addAssistantOptions(command: Command): Command {
  command
    .option("--data <file>", "the data to answer from: CSV, TSV, XLSX, OFX, JSON, JSON Lines or YAML; - for stdin")
    .option("--source <file>", "a document to answer from: Markdown, text, HTML, PDF or Word; may be repeated", addPath)
    .option("--now <date>", 'the date that "today" means, such as 2026-06-30 (default: the clock)')
    .option("--time-zone <name>", "the zone of today's date and of timestamps, such as Europe/Berlin")
    .option("--scaffold-dir <dir>", "a folder of scaffolds (default: the bundled ones)")
    .option("--provider <name>", "anthropic, openai, offline or mock (default: the one whose key is set, else offline)")
    .option("--model <id>", "the provider's model")
    .option("--base-url <url>", "a gateway, or a server that is compatible with the provider")
    .option("--policy <text>", 'a policy in plain English, such as "be concise, bullet points"');
  return addDataOptions(addDatabaseOptions(command));
}

function addPath(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}

/** Loads the provider, the scaffolds and the data, in that order: a wrong call fails before a large file is read. */
export async function openAssistant(flags: AssistantFlags): Promise<Assistant> {
  const { CIP, GroundedCIP, createProvider } = await import("../index.js");
  const provider = createProvider(flags.provider, { model: flags.model, baseUrl: flags.baseUrl });
  const config = flags.defaultScaffold === undefined ? undefined : { defaultScaffoldId: flags.defaultScaffold };
  const cip = await CIP.fromDirectory(flags.scaffoldDir ?? bundledScaffolds(), provider, { config });
  for (const warning of cip.warnings) warn(warning);
  const { now, timeZone, source, encoding } = flags;
  const { data, evidenceOptions } = await openData(flags);
  const sources = source && (await readSources(source, encoding));
  // A list of records has no name but its file's.
  const title = Array.isArray(data) && flags.data && flags.data !== "-" ? parse(flags.data).name : undefined;
  const grounded = new GroundedCIP(cip, { evidence: { ...evidenceOptions, title }, sources, now, timeZone });
  return { cip, grounded, data, evidenceOptions, providerName: provider.name };
}

async function openData(flags: AssistantFlags): Promise<Partial<LoadedData>> {
  const table = await loadDatabase(flags);
  return flags.data === undefined ? { data: table } : loadData(flags.data, flags);
}

/** For many questions on one file: a list of records is read once, and no conversation copies it. */
export async function withPreparedData(assistant: Assistant): Promise<Assistant> {
  const { data, evidenceOptions, cip } = assistant;
  // The keys of an object may be ones that a scaffold requires or exports.
  if (!Array.isArray(data)) return assistant;
  const { prepareData } = await import("@feed/core");
  const { privateFields, maskPersonalData: maskText } = cip;
  return { ...assistant, data: prepareData(data, { ...evidenceOptions, privateFields, maskText }) };
}
