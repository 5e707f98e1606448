import { basename, dirname, resolve, sep } from "node:path";
import type { DomainConfig } from "../domain/domain-config.js";
import { FATAL_IN_DOMAIN, readDomain } from "../domain/domain-file.js";
import { isError, ProblemList, type ScaffoldProblem } from "../scaffold/problem.js";
import { choices, closestName } from "../scaffold/spelling.js";
import { lineOf, type Tree } from "../scaffold/yaml/tree.js";
import type { ScaffoldFolder, ScaffoldSource } from "./load-directory.js";
import { readTree } from "./read-file.js";

const DOMAIN_FILE = /^_domain\.ya?ml$/i;
/** `_domian.yaml`, or the `_domain.yaml.txt` that Notepad saves; not a backup or a variant such as `_domain.old.yaml`. */
const NAME_AND_EXTENSION = /^([^.]+)(\.(ya?ml|yam|json|txt|ya?ml\.(txt|ya?ml)))?$/i;

/** A `_domain.yaml` that was read. */
export interface DomainSource {
  readonly settings: Partial<DomainConfig> & { readonly name: string };
  readonly file: string;
  /** The absolute path of its folder. */
  readonly folder: string;
  readonly tree: Tree;
}

/** Reads a folder's domain files, outer ones first. `defaultGiven` says that the caller overrides their default. */
export async function readDomainFiles(
  { reserved, sources, problems: found }: ScaffoldFolder,
  defaultGiven: boolean,
): Promise<{ domains: DomainSource[]; problems: ScaffoldProblem[] }> {
  const domains: DomainSource[] = [];
  const lists: ProblemList[] = [];
  // A scaffold that failed to load may well be the one that a domain names.
  const isComplete = !found.some(isError);
  for (const file of reserved) {
    const problems = new ProblemList(file, FATAL_IN_DOMAIN);
    lists.push(problems);
    const domain = await readDomainFile(file, problems);
    if (!domain) continue;
    domains.push(domain);
    if (isComplete && !defaultGiven) checkDefault(domain, sources, problems);
    if (isComplete && sources.length > 0 && !sources.some((source) => governs(domain, source))) {
      const message =
        "No scaffold lies in this folder or names this domain, so only its escalations and private fields apply.";
      problems.warn("unused_domain", message, 1);
    }
  }
  domains.sort((a, b) => a.folder.split(sep).length - b.folder.split(sep).length);
  return { domains, problems: lists.flatMap(({ all }) => all) };
}

/** A domain's rules hold for the scaffolds in and below its folder, and for any other that names it. */
export function governs(domain: DomainSource, { places, scaffold }: ScaffoldSource): boolean {
  return places.some((place) => place.startsWith(domain.folder + sep)) || scaffold.domain === domain.settings.name;
}

async function readDomainFile(file: string, problems: ProblemList): Promise<DomainSource | undefined> {
  const name = basename(file);
  if (!DOMAIN_FILE.test(name)) {
    if (closestName(NAME_AND_EXTENSION.exec(name)?.[1] ?? "", ["domain"])) {
      problems.error("misnamed_domain_file", "The rules in this file would not be read. Name it _domain.yaml.", 1);
    }
    return undefined;
  }
  const tree = await readTree(file, problems);
  const settings = tree && readDomain(tree, problems);
  const folder = resolve(dirname(file));
  return settings && { settings: { name: basename(folder), ...settings }, file, folder, tree };
}

function checkDefault(
  { settings, tree }: DomainSource,
  sources: readonly ScaffoldSource[],
  problems: ProblemList,
): void {
  const id = settings.defaultScaffoldId;
  const ids = sources.map(({ scaffold }) => scaffold.id);
  if (id === undefined || ids.includes(id)) return;
  problems.error(
    "unknown_scaffold",
    `No scaffold has the id "${id}". ${choices(id, ids)}`,
    lineOf(tree, "default_scaffold_id"),
  );
}
