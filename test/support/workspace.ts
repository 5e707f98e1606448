import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Each package, with its folder and manifest. */
export const allPackages = readdirSync(join(root, "packages")).map((name) => {
  const folder = join(root, "packages", name);
  return { folder, manifest: readManifest(folder) };
});

/** The packages that users install. */
export const packages = allPackages.filter(({ manifest }) => !manifest.private);

/** Every name that a user can import, such as `@feed/core/node`. */
export const entryPoints = packages.flatMap(({ folder, manifest }) =>
  Object.keys(manifest.exports)
    .filter((path) => path !== "./package.json")
    .map((path) => ({
      name: manifest.name + path.slice(1),
      source: join(folder, "src", `${path === "." ? "index" : path}.ts`),
    })),
);
