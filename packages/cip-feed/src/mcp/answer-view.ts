import { type ToolsOptions, toProtocolError } from "@cip/mcp";
import type { McpServer } from "@modelcontextprotocol/server";
import { browserScript } from "../browser-scripts.js";
import { answerEvents } from "../web/to-answer-events.js";

const URI = "ui://cip/answer.html";
const MIME_TYPE = "text/html;profile=mcp-app";
const STYLE = `:root{color-scheme:light dark}
body{display:flow-root;margin:0;font:1rem/1.6 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif}
cip-answer{padding:.75rem 1rem}`;

const RESOURCE = {
  title: "Answer",
  description: "Shows a checked answer, with a receipt for each figure.",
  mimeType: MIME_TYPE,
};

/** The `_meta` with which a tool names the view. Early hosts read the flat key. */
export const VIEW_META = { ui: { resourceUri: URI }, "ui/resourceUri": URI };

/** The `_meta` of a result, which is all that the view draws. It holds only what a consumer may see. */
export function forTheView(answer: Parameters<typeof answerEvents>[0]): Record<string, unknown> {
  return { "cip/answer": answerEvents(answer) };
}

/** Serves the MCP Apps view. It is the same for every caller, holds no data and loads nothing. */
export function addAnswerView(server: McpServer, onError: ToolsOptions["onError"]): void {
  server.registerResource("answer_view", URI, RESOURCE, async () => {
    const script = await browserScript("mcp-app").catch((error: unknown) => {
      throw toProtocolError(error, onError);
    });
    return { contents: [{ uri: URI, mimeType: MIME_TYPE, text: page(script) }] };
  });
}

function page(script: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Answer</title>
<style>${STYLE}</style>
<main><cip-answer hidden></cip-answer></main>
<script>${script.replaceAll("<!--", "\\x3c!--")}</script>
</html>
`;
}
