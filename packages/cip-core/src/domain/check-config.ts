import type { z } from "zod";
import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";
import type { DomainConfig } from "./domain-config.js";
import { camelCase, domainFile, domainMessages, fixedTexts } from "./domain-file.js";

/** Refuses a config in which a rule would be lost: to a misspelt key, or to a value of the wrong kind. */
export function checkConfig(config: DomainConfig): void {
  if (typeof config?.name !== "string" || typeof config.systemPrompt !== "string") {
    throw new CipError("invalid_config", "A domain config needs the texts name and systemPrompt.");
  }
  checkKeys(config, domainFile, []);
  if (config.messages != null) checkKeys(config.messages, domainMessages, ["messages"]);
  for (const [tag, texts] of Object.entries(config.messages?.locales ?? {})) {
    checkKeys(texts, fixedTexts, ["messages", "locales", tag]);
  }
}

function checkKeys(settings: object, schema: z.ZodObject, path: readonly string[]): void {
  const fields = new Map(Object.entries(schema.shape).map(([key, field]) => [camelCase(key), field]));
  for (const [key, value] of Object.entries(settings)) {
    const field = fields.get(key);
    if (!field) {
      const name = [...path, key].join(".");
      throw new CipError(
        "invalid_config",
        `Unknown key "${name}" in the domain config. ${choices(key, [...fields.keys()])}`,
      );
    }
    // These differ from their form in a file: camelCase keys, and `when`.
    if (key === "messages" || key === "locales" || key === "escalations") continue;
    const issue = field.safeParse(value).error?.issues[0];
    if (issue)
      throw new CipError(
        "invalid_config",
        `${[...path, key, ...issue.path].join(".")} in the domain config: ${issue.message}.`,
      );
  }
}
