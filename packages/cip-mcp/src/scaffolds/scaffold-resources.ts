import type { ScaffoldRegistry } from "@cip/core";
import { type McpServer, ResourceNotFoundError, ResourceTemplate } from "@modelcontextprotocol/server";

const PREFIX = "cip://scaffolds/";
const mimeType = "application/json";

const uriOf = (id: string): string => PREFIX + encodeURIComponent(id);

/** Lists each scaffold at `cip://scaffolds/{id}`. One template serves all, so building a server stays cheap. */
export function addScaffoldResources(server: McpServer, registry: ScaffoldRegistry): void {
  const template = new ResourceTemplate(`${PREFIX}{id}`, {
    list: () => ({
      resources: registry
        .all()
        .map(({ id, displayName, description }) => ({ uri: uriOf(id), name: id, title: displayName, description })),
    }),
    complete: {
      id: (typed) =>
        registry
          .all()
          .map(({ id }) => id)
          .filter((id) => id.startsWith(typed)),
    },
  });
  const description = "A reasoning framework. Its id is a value for scaffold_id.";
  server.registerResource("scaffold", template, { title: "Scaffold", description, mimeType }, ({ href }) => {
    const scaffold = registry.all().find(({ id }) => uriOf(id) === href);
    if (!scaffold) throw new ResourceNotFoundError(href);
    return { contents: [{ uri: href, mimeType, text: JSON.stringify(scaffold, null, 2) }] };
  });
}
