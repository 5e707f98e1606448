import { type TagRequest, tag } from "@feed/core";
import { type Command, Option } from "commander";
import { addDocumentOptions, type DocumentFlags, encodingOption, writeDocument } from "../kit/document-options.js";
import { inputName, readInput } from "../kit/read-input.js";
import { warn } from "../kit/warn.js";

/** What `feed tag` needs of a model. Any provider of `@cip/core` fits. */
export interface TagProvider {
  readonly name: string;
  generate(request: {
    readonly system: string;
    readonly messages: readonly { readonly role: "user"; readonly content: string }[];
    readonly maxTokens: number;
    readonly jsonSchema: { readonly name: string; readonly schema: TagRequest["schema"] };
    readonly signal?: AbortSignal;
  }): Promise<{ readonly text: string; readonly finishReason: string }>;
}

/** Gives the provider that `--provider`, `--model` and `--base-url` name. */
export type CreateProvider = (
  name: string | undefined,
  options: { readonly model?: string; readonly baseUrl?: string },
) => TagProvider | Promise<TagProvider>;

interface TagFlags extends DocumentFlags {
  readonly provider?: string;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly maxTokens: number;
  readonly failOn?: "warning";
  readonly encoding?: string;
}

const WITHOUT_A_MODEL = 'or use "feed prompt" and "feed build" with a model of your own.';

/** Registers `feed tag`. */
export function addTagCommand(program: Command, createProvider: CreateProvider | undefined): void {
  const command = program
    .command("tag")
    .description("have a model turn a plain document into FEED, and check its figures against the text")
    .argument("<file>", "a text or Markdown file, or - for stdin");
  addDocumentOptions(command)
    .option("--provider <name>", "anthropic or openai (default: the one whose key is set)")
    .option("--model <id>", "the model (default: the provider's)")
    .option("--base-url <url>", "another server that speaks the provider's protocol")
    .option("--max-tokens <count>", "the longest reply to allow", Number, 16_000)
    .addOption(
      new Option("--fail-on <severity>", "exit with 1 on a warning, such as a figure that the text lacks").choices([
        "warning",
      ]),
    )
    .addOption(encodingOption())
    .action((file: string, flags: TagFlags) => tagFile(file, flags, createProvider));
}

async function tagFile(file: string, flags: TagFlags, createProvider: CreateProvider | undefined): Promise<void> {
  const { title, author, created, grounding, model, baseUrl, maxTokens, encoding } = flags;
  if (!Number.isInteger(maxTokens) || maxTokens < 1) throw new Error("--max-tokens must be a whole number above 0.");
  const text = await readInput(file, { encoding });
  if (text.includes("\0") || text.startsWith("%PDF"))
    throw new Error(`${inputName(file)} is not plain text. Save it as text first.`);
  if (!createProvider)
    throw new Error(`tag calls a model. Run the feed command of the cip-feed package, ${WITHOUT_A_MODEL}`);
  const provider = await createProvider(flags.provider, { model, baseUrl });
  if (provider.name === "offline" || provider.name === "mock")
    throw new Error(`tag calls a model. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, ${WITHOUT_A_MODEL}`);

  const generate = (request: TagRequest): Promise<string> => ask(provider, request, maxTokens);
  const { document, warnings } = await tag(text, { generate, title, author, created, grounding, onWarning: warn });
  await writeDocument(document, flags);
  if (flags.failOn && warnings.length > 0) process.exitCode = 1;
}

async function ask(
  provider: TagProvider,
  { system, prompt, schema, signal }: TagRequest,
  maxTokens: number,
): Promise<string> {
  if (process.stderr.isTTY) process.stderr.write(`Waiting for ${provider.name}…\n`);
  const messages = [{ role: "user", content: prompt }] as const;
  const reply = await provider.generate({
    system,
    messages,
    maxTokens,
    jsonSchema: { name: "feed_document", schema },
    signal,
  });
  if (reply.finishReason === "refusal") throw new Error("The model refused to tag this text. Nothing was written.");
  if (reply.finishReason === "length") {
    throw new Error(
      `The model's reply was cut short at ${maxTokens} tokens. Raise --max-tokens, or tag the text in parts.`,
    );
  }
  return reply.text;
}
