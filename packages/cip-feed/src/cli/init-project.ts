import { existsSync, lstatSync } from "node:fs";
import { mkdir, realpath, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { CipError } from "@cip/core";
import { printable } from "@feed/cli/kit";
import { PROJECT_FILES, SERVER_IMPORTS } from "./init-templates.js";

// A link to nowhere counts too: writing to it would make a file somewhere else.
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Runs `cip init`. Nothing is written if anything is in the way. */
export async function initProject(directory: string): Promise<void> {
  const root = resolve(directory);
  const obstacles = [...PROJECT_FILES.keys()].filter((path) => isTaken(join(root, path)));
  if (obstacles.length > 0) {
    const message = `${directory} already has ${obstacles.join(", ")}, so nothing was written. Choose another folder.`;
    throw new CipError("file_exists", message);
  }
  for (const [path, text] of PROJECT_FILES) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: "wx" });
  }
  const linked = await linkMissingPackages(await realpath(root));
  process.stdout.write(`${summary(directory, root, linked).map(printable).join("\n")}\n`);
}

/** Outside a project that has them, the server runs on the packages that this command runs on. */
async function linkMissingPackages(root: string): Promise<string[]> {
  const own = dirname(createRequire(import.meta.url).resolve("cip-feed/package.json"));
  const missing = SERVER_IMPORTS.filter((name) => findPackage(name, root) === undefined);
  for (const name of missing) {
    const link = join(root, "node_modules", name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(name === "cip-feed" ? own : await realpath(findPackage(name, own) ?? name), link, "junction");
  }
  return missing;
}

/** Looks as `import` does. `require.resolve` also reads NODE_PATH, which pnpm sets and a host will not. */
function findPackage(name: string, folder: string): string | undefined {
  const candidate = join(folder, "node_modules", name);
  if (existsSync(candidate)) return candidate;
  return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
}

function summary(directory: string, root: string, linked: readonly string[]): string[] {
  const host = { mcpServers: { "my-assistant": { command: "node", args: [join(root, "server.mjs")] } } };
  return [
    `Wrote to ${directory}:`,
    ...[...PROJECT_FILES.keys()].map((path) => `  ${path}`),
    ...linked.map((name) => `  node_modules/${name} (a link to this installation; install your own before you deploy)`),
    "",
    "Try it, in that folder:",
    '  cip ask "where is my money going?" --scaffold-dir scaffolds --data data.json',
    "",
    "Add the server to an MCP host:",
    `  ${JSON.stringify(host)}`,
  ];
}
