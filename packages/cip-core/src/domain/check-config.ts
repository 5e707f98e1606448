import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";
import type { DomainConfig } from "./domain-config.js";
import { camelCase, domainFile } from "./domain-file.js";

/** Refuses a config in which a rule would be lost: to a misspelt key, or to a value of the wrong kind. */
export function checkConfig(config: DomainConfig): void {
  if (typeof config?.name !== "string" || typeof config.systemPrompt !== "string") {
    throw new CipError("invalid_config", "A domain config needs the texts name and systemPrompt.");
  }
  const fields = new Map(Object.entries(domainFile.shape).map(([key, field]) => [camelCase(key), field]));
  for (const [key, value] of Object.entries(config)) {
    const field = fields.get(key);
    if (!field)
      throw new CipError(
        "invalid_config",
        `Unknown key "${key}" in the domain config. ${choices(key, [...fields.keys()])}`,
      );
    // These two differ from their form in a file: camelCase keys, and `when`.
    if (key === "messages" || key === "escalations") continue;
    const issue = field.safeParse(value).error?.issues[0];
    if (issue)
      throw new CipError("invalid_config", `${[key, ...issue.path].join(".")} in the domain config: ${issue.message}.`);
  }
}
