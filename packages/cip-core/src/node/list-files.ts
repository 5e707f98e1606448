import { readdir, realpath, stat } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import type { ProblemList } from "../scaffold/problem.js";

const YAML = /\.ya?ml$/i;

/** The scaffold files of a folder, and the files whose names start with `_`, each in path order. */
export interface FolderListing {
  readonly scaffolds: string[];
  readonly reserved: string[];
  /** Folders that a link makes reachable twice. Their files are listed under `first` alone. */
  readonly repeats: { readonly first: string; readonly again: string }[];
}

/** Lists a folder and those below it, following links. Hidden names, `_` folders and node_modules are skipped. */
export async function listFiles(directory: string, problems: ProblemList): Promise<FolderListing> {
  const listing: FolderListing = { scaffolds: [], reserved: [], repeats: [] };
  try {
    await walk(directory, listing, new Map());
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (code === "ENOENT")
      problems.error(
        "folder_not_found",
        `There is no such folder. Check the path; a relative one starts at ${process.cwd()}.`,
      );
    else if (code === "ENOTDIR") problems.error("folder_not_found", "This is a file. Give the folder that holds it.");
    else problems.error("unreadable_file", `${path} cannot be read (${code}).`);
  }
  return listing;
}

/** The absolute path of a listed file, and each other folder through which it can be reached. */
export function placesOf(file: string, { repeats }: FolderListing): string[] {
  const path = resolve(file);
  return [path, ...repeats.filter(({ first }) => path.startsWith(first)).map(({ again }) => again)];
}

async function walk(directory: string, listing: FolderListing, visited: Map<string, string>): Promise<void> {
  const real = await realpath(directory);
  const [first, again] = [visited.get(real), resolve(directory) + sep];
  if (first !== undefined) {
    // A link to a folder above it is a loop, and gives no file a second place.
    if (!again.startsWith(first)) listing.repeats.push({ first, again });
    return;
  }
  visited.set(real, again);
  const entries = await readdir(directory, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (name.startsWith(".") || name === "node_modules") continue;
    const path = join(directory, name);
    // A broken link stays in the list, so that reading it reports it.
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    const isReserved = name.startsWith("_");
    if (target?.isDirectory()) {
      if (!isReserved) await walk(path, listing, visited);
    } else if (target?.isFile() !== false) {
      if (isReserved) listing.reserved.push(path);
      else if (YAML.test(name)) listing.scaffolds.push(path);
    }
  }
}
