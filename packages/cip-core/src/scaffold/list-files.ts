import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { ProblemList } from "./problem.js";

const YAML = /\.ya?ml$/i;

/** The scaffold files of a folder, and the files whose names start with `_`, each in path order. */
export interface FolderListing {
  readonly scaffolds: string[];
  readonly reserved: string[];
}

/** Lists a folder and those below it, following links. Hidden names, `_` folders and node_modules are skipped. */
export async function listFiles(directory: string, problems: ProblemList): Promise<FolderListing> {
  const listing: FolderListing = { scaffolds: [], reserved: [] };
  try {
    await walk(directory, listing, new Set());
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

async function walk(directory: string, listing: FolderListing, visited: Set<string>): Promise<void> {
  const real = await realpath(directory);
  if (visited.has(real)) return;
  visited.add(real);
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
