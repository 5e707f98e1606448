import { basename } from "node:path";
import { CipError } from "../errors.js";
import { type ParseScaffoldOptions, readScaffold } from "../scaffold/parse-scaffold.js";
import { ProblemList, type ScaffoldProblem, throwFirstError } from "../scaffold/problem.js";
import { MAX_SCAFFOLDS, type ScaffoldRegistry, TOO_MANY } from "../scaffold/registry.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { lineOf, type Tree } from "../scaffold/yaml/tree.js";
import { listFiles, placesOf } from "./list-files.js";
import { readTree } from "./read-file.js";

/** A scaffold with the place that it came from. */
export interface ScaffoldSource {
  readonly scaffold: Scaffold;
  readonly file: string;
  /** Where it lies, as absolute paths. Links can make these several. */
  readonly places: readonly string[];
  readonly tree: Tree;
}

/** All that a folder's scaffold files gave. */
export interface ScaffoldFolder {
  readonly sources: readonly ScaffoldSource[];
  /** The files whose names start with `_`. */
  readonly reserved: readonly string[];
  readonly problems: readonly ScaffoldProblem[];
}

/**
 * Registers the `.yaml` and `.yml` files in and below a folder, in path order, and returns how many there were.
 * Names that start with `_` are skipped. If any file has an error, nothing is registered.
 */
export async function loadScaffoldDirectory(
  directory: string,
  registry: ScaffoldRegistry,
  options: Pick<ParseScaffoldOptions, "onWarning"> = {},
): Promise<number> {
  const { sources, problems } = await readScaffoldFolder(directory, registry);
  throwFirstError(problems);
  if (registry.size + sources.length > MAX_SCAFFOLDS) throw new CipError("too_many_scaffolds", TOO_MANY);
  for (const { scaffold } of sources) registry.register(scaffold);
  for (const warning of problems) options.onWarning?.(warning);
  return sources.length;
}

/** Reads every scaffold file, going on past those that have errors. Ids in `taken` count as repeats. */
export async function readScaffoldFolder(directory: string, taken?: ScaffoldRegistry): Promise<ScaffoldFolder> {
  const folder = new ProblemList(directory);
  const listing = await listFiles(directory, folder);
  const { scaffolds: files, reserved } = listing;
  if (files.length > MAX_SCAFFOLDS) folder.error("too_many_scaffolds", TOO_MANY);
  const lists = [folder];
  const byId = new Map<string, ScaffoldSource>();
  for (const file of folder.failed ? [] : files) {
    const problems = new ProblemList(file);
    lists.push(problems);
    const source = await readSource(file, placesOf(file, listing), problems);
    if (!source) continue;
    const { id } = source.scaffold;
    const other = byId.get(id)?.file ?? (taken?.get(id) && "a registered scaffold");
    if (!other) byId.set(id, source);
    else
      problems.error(
        "duplicate_id",
        `The id "${id}" is also that of ${other}. Give each scaffold its own.`,
        lineOf(source.tree, "id"),
      );
  }
  return { sources: [...byId.values()], reserved, problems: lists.flatMap(({ all }) => all) };
}

async function readSource(
  file: string,
  places: readonly string[],
  problems: ProblemList,
): Promise<ScaffoldSource | undefined> {
  const tree = await readTree(file, problems);
  if (!tree) return undefined;
  const keys = tree.kind === "map" ? tree.entries.map(({ key }) => key) : [];
  if (keys.includes("system_prompt") && !keys.includes("id")) {
    problems.error(
      "misnamed_domain_file",
      `${basename(file)} holds a domain, not a scaffold. Name it _domain.yaml.`,
      1,
    );
    return undefined;
  }
  const scaffold = readScaffold(tree, problems);
  return scaffold && { scaffold, file, places, tree };
}
