const DOMAIN = `# The rules of your domain. They apply to every scaffold beside this file, and no caller can relax them.
name: my_assistant
system_prompt: You help people understand their own spending. You explain; the decision is theirs.
default_scaffold_id: spending_summary

# Keys of the data that never reach a model, a store or a document.
private_fields: [account_number]
personal_data: [card, iban]

# A sentence that holds one of these phrases is removed from the answer.
prohibited_indicators:
  promising returns: [guaranteed return, you cannot lose]

# These are answered with the reply alone, and no model is called.
escalations:
  - name: fraud
    phrases: [card was stolen, stolen card, not my transaction]
    reply: Please call your bank now, on the number on your statement, and ask them to block the card.
`;

const SCAFFOLD = `# How to reason about one kind of question. Add a file like this for each other kind.
id: spending_summary
version: "1.0"
domain: my_assistant
display_name: Spending summary
description: Shows where a person's money went, by category and by month.

applicability:
  keywords: [spending, spent, expenses]
  intent_signals:
    - where is my money going
    - what do I spend the most on

framing:
  role: A money coach reading a statement with its owner
  perspective: People want to know what is large and what has changed.
  tone: Plain and free of judgement

reasoning_framework:
  steps:
    - Say which period the records cover.
    - Rank the categories by their totals.
    - Name the largest change between months.

output_calibration:
  format: structured_narrative
  format_options: [structured_narrative, bullet_points]
  max_length_guidance: About 150 words

guardrails:
  disclaimers:
    - This is a summary of your records, not financial advice.
  prohibited_actions:
    - Recommending a financial product
`;

const DATA = `{
  "account_number": "00000000",
  "transactions": [
    { "date": "2026-03-01", "category": "Rent", "amount": 950 },
    { "date": "2026-03-07", "category": "Groceries", "amount": 182.4 },
    { "date": "2026-03-19", "category": "Transport", "amount": 64 },
    { "date": "2026-04-01", "category": "Rent", "amount": 950 },
    { "date": "2026-04-11", "category": "Groceries", "amount": 236.15 },
    { "date": "2026-04-23", "category": "Transport", "amount": 41.5 }
  ]
}
`;

const SERVER = `import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { CIP, createProvider, GroundedCIP } from "cip-feed";
import { GroundedTools } from "cip-feed/mcp";

// With ANTHROPIC_API_KEY or OPENAI_API_KEY set, that model answers. With neither, a template does.
const cip = await CIP.fromDirectory(fileURLToPath(new URL("scaffolds", import.meta.url)), createProvider());
// Standard output carries the protocol, so log to standard error.
const tools = new GroundedTools(new GroundedCIP(cip), { onError: console.error });

// Put your own query here. It is given the tool's arguments and the request's context.
async function getData() {
  return JSON.parse(await readFile(new URL("data.json", import.meta.url), "utf8"));
}

serveStdio(() => {
  const server = new McpServer({ name: "my-assistant", version: "0.1.0" });
  tools.addTool(server, { name: "ask", description: "Answers a question about the person's spending.", getData });
  tools.addScaffolds(server);
  return server;
});
`;

/** What `cip init` writes, by path. */
export const PROJECT_FILES: ReadonlyMap<string, string> = new Map([
  ["scaffolds/_domain.yaml", DOMAIN],
  ["scaffolds/spending_summary.yaml", SCAFFOLD],
  ["data.json", DATA],
  ["server.mjs", SERVER],
]);

/** The packages that the server imports. */
export const SERVER_IMPORTS: readonly string[] = ["cip-feed", "@modelcontextprotocol/server"];
