import { basename, resolve } from "node:path";
import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { NEUTRAL_PROMPT } from "../domain/parse-domain.js";
import { uniteConfigs } from "../domain/unite-configs.js";
import { CipError, type CipWarning } from "../errors.js";
import { locatedMessage, throwFirstError } from "../scaffold/problem.js";
import { ScaffoldRegistry } from "../scaffold/registry.js";
import { choices } from "../scaffold/spelling.js";
import { readScaffoldFolder, type ScaffoldSource } from "./load-directory.js";
import { type DomainSource, governs, readDomainFiles } from "./read-domain-files.js";

export const NO_SCAFFOLDS = 'The folder holds no scaffold. Add a .yaml file whose name does not start with "_".';

/** A folder's scaffolds with the rules that hold for them. */
export interface DomainDirectory {
  readonly registry: ScaffoldRegistry;
  /** What holds for the whole folder, with the escalations and private fields of every domain in it. */
  readonly config: DomainConfig;
  /** By scaffold id, the config that holds in its place for the scaffolds of a subfolder's domain. */
  readonly domains: ReadonlyMap<string, DomainConfig>;
  readonly warnings: readonly CipWarning[];
}

/** Reads a folder's scaffolds and every `_domain.yaml` in it. The caller's settings win, and all rules add up. */
export async function loadDomainDirectory(directory: string, config?: DomainConfig): Promise<DomainDirectory> {
  if (config !== undefined) checkConfig(config);
  const folder = await readScaffoldFolder(directory);
  const files = await readDomainFiles(folder, config?.defaultScaffoldId !== undefined);
  const problems = [...folder.problems, ...files.problems];
  throwFirstError(problems);
  if (folder.sources.length === 0)
    throw new CipError("no_scaffolds", `${directory}: ${NO_SCAFFOLDS}`, { file: directory });
  const registry = new ScaffoldRegistry(folder.sources.map(({ scaffold }) => scaffold));
  const id = config?.defaultScaffoldId;
  if (id !== undefined && !registry.get(id)) {
    const ids = registry.all().map((scaffold) => scaffold.id);
    throw new CipError(
      "unknown_scaffold",
      `defaultScaffoldId is "${id}", which is not in ${directory}. ${choices(id, ids)}`,
    );
  }
  const warnings = problems.map((problem) => ({ code: problem.code, message: locatedMessage(problem) }));
  return { registry, ...settleConfigs(resolve(directory), folder.sources, files.domains, config), warnings };
}

/** Works out the config of the whole folder, and that of each scaffold. */
function settleConfigs(
  root: string,
  sources: readonly ScaffoldSource[],
  files: readonly DomainSource[],
  given: Partial<DomainConfig> = {},
): Pick<DomainDirectory, "config" | "domains"> {
  const inner = files.filter(({ folder }) => folder !== root);
  const outer = files.filter(({ folder }) => folder === root);
  const neutral: DomainConfig = { name: basename(root), systemPrompt: NEUTRAL_PROMPT };
  const unite = (parts: readonly Partial<DomainConfig>[]): DomainConfig =>
    parts.reduce<DomainConfig>(uniteConfigs, neutral);
  // These are needed before a scaffold is selected, or must hold even when the wrong one is.
  const shared = files.map(({ settings: { escalations, privateFields } }) => ({ escalations, privateFields }));
  const defaultScaffoldId = [given, ...files.map(({ settings }) => settings)].find(
    (part) => part.defaultScaffoldId,
  )?.defaultScaffoldId;
  const configOf = (chain: readonly DomainSource[]): DomainConfig =>
    unite([...shared, ...[...outer, ...chain].map(({ settings }) => settings), given, { defaultScaffoldId }]);

  const byChain = new Map<string, DomainConfig>();
  const domains = new Map<string, DomainConfig>();
  for (const source of sources) {
    const chain = inner.filter((domain) => governs(domain, source));
    if (chain.length === 0) continue;
    const key = JSON.stringify(chain.map(({ file }) => file));
    const config = byChain.get(key) ?? configOf(chain);
    byChain.set(key, config);
    domains.set(source.scaffold.id, config);
  }
  return { config: configOf([]), domains };
}
