import * as z from "zod";
import type { ProblemList } from "../scaffold/problem.js";
import { text, texts } from "../scaffold/scaffold-schema.js";
import { choices } from "../scaffold/spelling.js";
import { readShape, type StrayKey } from "../scaffold/yaml/read-shape.js";
import { isAnchorHolder, lineOf, type Tree } from "../scaffold/yaml/tree.js";
import type { DomainConfig } from "./domain-config.js";

const escalation = z.strictObject({
  name: z.string().describe("Reported in the result's guardrail flags."),
  description: text("When it applies, in a sentence. The model reads this to raise the escalation by meaning."),
  phrases: texts("Phrases in the person's message."),
  patterns: texts("RE2 patterns in the person's message."),
  reply: z.string().describe("The fixed reply."),
  mode: z
    .enum(["replace", "prepend"])
    .nullish()
    .describe("Whether the reply replaces the model's (default) or precedes it."),
});

/** What a scaffold gets away with, but would turn a domain's rule into one that never matches. */
export const FATAL_IN_DOMAIN: readonly string[] = ["empty_item", "read_as_text", "joined_items"];

export const fixedTexts = z.strictObject({
  refusal: text("Stands in for an answer of which nothing could be released."),
  withheld: text("Stands in place of a statement that could not be confirmed."),
  withheld_figure: text("Stands in place of an unconfirmed figure in a statement that sends the reader to help."),
  left_out: text("Tells what a total leaves out, which is put in for {items}."),
  cut_short: text("Follows an answer that ran into the token limit, or that the model broke off."),
  urgent_help: text("Is added where advice to get urgent help could not be released in the model's words."),
  redaction: text("Stands in place of a sentence that breaks a rule. It wins over redaction_message."),
  disclaimer_label: text("Opens the footer of disclaimers."),
  data_source_label: text("Opens the footer that names the data's source."),
  email_mask: text("Stands in place of an email address."),
  phone_mask: text("Stands in place of a phone number."),
  card_mask: text("Stands in place of a card number."),
  iban_mask: text("Stands in place of an IBAN."),
  ssn_mask: text("Stands in place of a social security number."),
  translations: z
    .record(z.string(), z.string())
    .nullish()
    .describe("From a disclaimer or an escalation's reply, as it is written, to what is shown instead."),
});

export const domainMessages = fixedTexts.extend({
  locales: z.record(z.string(), fixedTexts).nullish().describe("By language tag, the texts for that locale."),
});

/** A domain as it is written in `_domain.yaml`. */
export const domainFile = z.strictObject({
  name: text("The domain's name. Default: that of its folder."),
  system_prompt: text("Opens every system message."),
  display_name: text("A name for people."),
  default_scaffold_id: text("The scaffold for a question that no other one fits."),
  data_context_label: text("The heading of the data in the prompt."),
  private_fields: texts("Data keys that never reach a provider, a log, a store or a document."),
  allow_relaxation: z
    .boolean()
    .nullish()
    .describe("Whether a policy may drop disclaimers and prohibited actions. Default true."),
  messages: domainMessages.nullish().describe("Texts that are added to answers, for other languages."),
  prohibited_indicators: z
    .record(z.string(), z.array(z.string()))
    .nullish()
    .describe("Rule name to forbidden phrases."),
  allowed_phrases: texts("A match that lies inside one of these is fine."),
  regex_guardrail_policies: z
    .record(z.string(), z.string())
    .nullish()
    .describe("Rule name to a case-insensitive RE2 pattern."),
  personal_data: z
    .array(z.enum(["email", "phone", "card", "iban", "ssn"]))
    .nullish()
    .describe("What is masked in answers."),
  redaction_message: text("Stands in place of each offending sentence."),
  escalations: z.array(escalation).nullish().describe("Situations that get a fixed reply, before any model is called."),
});

/** The JSON Schema of a `_domain.yaml`, for editors. */
export function domainJsonSchema(): Record<string, unknown> {
  return { ...z.toJSONSchema(domainFile, { target: "draft-7" }), title: "CIP domain" };
}

/** The settings in a domain file's tree: after an error, as many as could be read. */
export function readDomain(tree: Tree, problems: ProblemList): Partial<DomainConfig> | undefined {
  const file = readShape(domainFile, tree, { problems, onStrayKey: (stray) => refuseKey(stray, problems) });
  if (!file) return undefined;
  for (const { name, description, phrases, patterns } of file.escalations ?? []) {
    if (description || phrases?.length || patterns?.length) continue;
    problems.error(
      "missing_key",
      `The escalation "${name}" needs phrases, patterns or a description.`,
      lineOf(tree, "escalations", name),
    );
  }
  for (const [name, phrases] of Object.entries(file.prohibited_indicators ?? {})) {
    if (phrases.length > 0 || problems.failed) continue;
    problems.warn("empty_rule", `The rule "${name}" has no phrases.`, lineOf(tree, "prohibited_indicators", name));
  }
  const { messages, escalations } = file;
  const locales =
    messages?.locales &&
    Object.fromEntries(Object.entries(messages.locales).map(([tag, own]) => [tag, camelCased(own)]));
  return camelCased({
    ...file,
    messages: messages && camelCased({ ...messages, locales }),
    escalations: escalations?.map(camelCased),
  });
}

/** Every key of a domain file may be a rule, so none is ignored but one that only holds an anchor. */
function refuseKey({ entry, path, known }: StrayKey, problems: ProblemList): void {
  if (isAnchorHolder(entry)) return;
  problems.error(
    "unknown_key",
    `Unknown key "${entry.key}"${path && ` in ${path}`}. ${choices(entry.key, known)}`,
    entry.line,
  );
}

export function camelCase(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function camelCased(record: object): object {
  const given = Object.entries(record).filter(([, value]) => value != null);
  return Object.fromEntries(given.map(([key, value]) => [camelCase(key), value]));
}
