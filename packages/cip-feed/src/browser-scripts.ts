import { readFile } from "node:fs/promises";

/** A file of `src/browser` as the build bundled it, with all that it imports, to be put into a page. */
export function browserScript(name: "chat" | "mcp-app"): Promise<string> {
  return readFile(new URL(`../browser/${name}.js`, import.meta.url), "utf8");
}
