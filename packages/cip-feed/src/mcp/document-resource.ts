import { type ToolsOptions, toProtocolError } from "@cip/mcp";
import { parse } from "@feed/core";
import {
  type McpServer,
  type ResourceLink,
  ResourceNotFoundError,
  ResourceTemplate,
  type ServerContext,
  type TextResourceContents,
} from "@modelcontextprotocol/server";
import { DOCUMENT_PREFIX, type DocumentShelf } from "./document-shelf.js";

const MARKDOWN = "text/markdown";
const HTML_SUFFIX = ".html";

// There is no list: callers that share a token would see each other's documents in it.
const template = new ResourceTemplate(`${DOCUMENT_PREFIX}{id}`, { list: undefined });

/** Points a tool's caller to a document. */
export function documentLink(uri: string): ResourceLink {
  return { type: "resource_link", uri, name: "FEED document", mimeType: MARKDOWN };
}

/** Serves `feed://documents/{id}` as Markdown and, with `.html` added, as the page for a customer or an auditor. */
export function addDocumentResource(server: McpServer, shelf: DocumentShelf, onError: ToolsOptions["onError"]): void {
  const description =
    "The evidence behind an answer, at the document_uri of a tool's result. Add .html for a web page.";
  server.registerResource(
    "feed_document",
    template,
    { title: "FEED document", description, mimeType: MARKDOWN },
    async ({ href }, _variables, context) => {
      const contents = await read(href, shelf, context).catch((error: unknown) => {
        throw toProtocolError(error, onError);
      });
      if (!contents) throw new ResourceNotFoundError(href);
      return { contents: [contents] };
    },
  );
}

async function read(
  uri: string,
  shelf: DocumentShelf,
  context: ServerContext,
): Promise<TextResourceContents | undefined> {
  const asHtml = uri.endsWith(HTML_SUFFIX);
  const document = await shelf.get(asHtml ? uri.slice(0, -HTML_SUFFIX.length) : uri, context);
  if (!document) return undefined;
  return asHtml
    ? { uri, mimeType: "text/html", text: parse(document.markdown).render("html") }
    : { uri, mimeType: MARKDOWN, text: document.markdown };
}
