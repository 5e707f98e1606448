import { parseScaffold, ScaffoldRegistry } from "@cip/core";

/** The five required keys of a scaffold, one a line, so that what a test adds starts on line 6. */
export const scaffoldHead = (id = "budget", domain = "money") =>
  `id: ${id}\nversion: 1.0\ndomain: ${domain}\ndisplay_name: Some name\ndescription: Some purpose\n`;

/** A scaffold with these keys beside the required ones. */
export const scaffoldOf = (id: string, keys: object = {}) =>
  parseScaffold({ id, version: "1", domain: "any", display_name: id, description: id, ...keys });

/** A registry of scaffolds, from each id to its other keys. */
export function registryOf(scaffolds: Record<string, object>) {
  const registry = new ScaffoldRegistry();
  for (const [id, keys] of Object.entries(scaffolds)) registry.register(scaffoldOf(id, keys));
  return registry;
}
