import { join } from "node:path";
import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { McpServer } from "@modelcontextprotocol/server";
import { GroundedCIP } from "cip-feed";
import { GroundedTools, serveHttp } from "cip-feed/mcp";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { hasChromium, launchChromium } from "./support/chromium.js";
import { ledger, scriptedCip } from "./support/ledger.js";
import { call, connectHttp } from "./support/mcp-client.js";
import { root } from "./support/workspace.js";

const question = "What did I spend?";
const REPLY =
  "Rent came to 2,410.20. Food came to 100.30. Fuel came to 731.55. See [the guide](https://bank.example/guide).";

describe.skipIf(!hasChromium)("the MCP Apps view, in the extension's own host", () => {
  let browser: Browser;
  let hostScript: string;
  beforeAll(async () => {
    const entryPoints = [join(root, "test/support/mcp-apps-host.mjs")];
    hostScript = (await build({ entryPoints, bundle: true, write: false })).outputFiles[0]!.text;
    browser = await launchChromium();
    return () => browser.close();
  });

  /** Does what a host does for a tool: finds its view, loads it, and hands it each result. */
  async function host(tool: string, { allowRaw = false, theme = "light" } = {}) {
    const tools = new GroundedTools(new GroundedCIP(scriptedCip({ replies: [REPLY] }).cip), { data: ledger, allowRaw });
    const factory = () => {
      const server = new McpServer({ name: "test", version: "1" });
      tools.addTool(server, { name: "ask", description: "Asks." });
      tools.addHostTool(server, { name: "prepare_answer", description: "Prepares." });
      return server;
    };
    const server = await serveHttp(factory, { port: 0 });
    onTestFinished(() => server.close());
    const client = await connectHttp(server.url);
    const uri = getToolUiResourceUri((await client.listTools()).tools.find(({ name }) => name === tool)!)!;
    const [view] = (await client.readResource({ uri })).contents as { mimeType: string; text: string }[];
    expect(view!.mimeType).toBe(RESOURCE_MIME_TYPE);

    const page = await browser.newPage({ viewport: { width: 640, height: 560 } });
    onTestFinished(() => page.close());
    await page.addScriptTag({ content: hostScript });
    await page.evaluate(`openView(${JSON.stringify(view!.text)}, "${theme}")`);
    const show = async (args: object) => {
      const { json } = await call(client, tool, args);
      await page.evaluate(`bridge.sendToolResult(${json})`);
      return json;
    };
    const height = async () => (await page.locator("iframe").boundingBox())?.height ?? 0;
    return { client, page, frame: page.frameLocator("iframe"), show, height };
  }

  it.each([
    [false, "light", 0],
    [true, "dark", 2],
  ])("shows receipts and gaps, with allowRaw %s in %s", async (allowRaw, theme, rows) => {
    const { page, frame, show, height } = await host("ask", { allowRaw, theme });
    expect(await show({ question })).not.toContain("731.55");
    await expect.poll(height, { timeout: 10_000 }).toBeGreaterThan(40);
    await frame.getByRole("button", { name: "2,410.20" }).click();
    expect(await frame.locator(".receipt").innerText()).toMatch(/Checked.*Rent/s);
    expect(await frame.locator(".receipt tbody tr").count()).toBe(rows);
    expect(await frame.locator(".gap").count()).toBe(1);
    expect(await frame.locator("html").getAttribute("style")).toContain(theme);

    await frame.getByRole("link").click();
    await expect.poll(() => page.evaluate("globalThis.opened")).toBe("https://bank.example/guide");
    expect(await page.evaluate("bridge.teardownResource({})")).toEqual({});
  });

  it("shows a draft of host mode only once it has passed", async () => {
    const { client, frame, show, height } = await host("verify_answer");
    const { document_uri } = (await call(client, "prepare_answer", { question })).fields;
    await show({ document_uri, answer: "Rent came to 2,410.20." });
    await frame.getByRole("button", { name: "2,410.20" }).waitFor();
    await show({ document_uri, answer: REPLY });
    await frame.locator("cip-answer").waitFor({ state: "hidden" });
    await expect.poll(height, { timeout: 10_000 }).toBe(0);
  });
});
