import type { ParseScaffoldOptions } from "../scaffold/parse-scaffold.js";
import { ProblemList, throwFirstError } from "../scaffold/problem.js";
import { parseTree } from "../scaffold/yaml/parse-tree.js";
import type { DomainConfig } from "./domain-config.js";
import { FATAL_IN_DOMAIN, readDomain } from "./domain-file.js";

/** The system prompt of a domain that has none. */
export const NEUTRAL_PROMPT = "You answer people's questions clearly and truthfully, and say so when you do not know.";

/** Reads a domain's config from the text of a `_domain.yaml`, or from an object with the same snake_case keys. */
export function parseDomain(source: string | object, options: ParseScaffoldOptions = {}): DomainConfig {
  const problems = new ProblemList(options.file, FATAL_IN_DOMAIN);
  const tree = parseTree(source, problems);
  const settings = tree && readDomain(tree, problems);
  throwFirstError(problems.all);
  for (const warning of problems.all) options.onWarning?.(warning);
  return { name: "default", systemPrompt: NEUTRAL_PROMPT, ...settings };
}
