import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { type BuildOptions, build } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasChromium, launchChromium } from "./support/chromium.js";
import { scratchFolder } from "./support/commands.js";
import { root } from "./support/workspace.js";

const PROGRAM = `
import { CIP, GroundedCIP, MockProvider, parse, parseScaffold, ScaffoldRegistry, verify } from "cip-feed";
import { groundingMiddleware } from "cip-feed/ai";
import { answerEvents } from "cip-feed/web";

const registry = new ScaffoldRegistry([parseScaffold("{ id: a, version: '1', domain: d, display_name: A, description: Any }")]);
const config = { name: "d", systemPrompt: "Help.", defaultScaffoldId: "a", regexGuardrailPolicies: { promise: "guarantee" } };
const provider = new MockProvider({ replies: ["Rent came to 950. Food came to 731.55."] });
const dataContext = [{ category: "Rent", amount: 950 }, { category: "Food", amount: 40.2 }];
globalThis.outcome = new GroundedCIP(new CIP({ config, registry, provider })).run("Costs?", { dataContext }).then((result) => {
  const doc = parse(result.document.render("html"));
  return [answerEvents(result)[0].text, verify(doc.answer.text, doc).passed, typeof groundingMiddleware()].join(" ");
});`;
const OUTCOME = /^Rent came to 950\. \[[^\d]+\] true object\s*$/;

/** Bundles as a user would: from the built packages, with none of the repository's settings. */
async function bundle(contents: string, options: BuildOptions) {
  const { outputFiles, metafile, warnings } = await build({
    stdin: { contents, resolveDir: join(root, "examples") },
    bundle: true,
    write: false,
    metafile: true,
    tsconfigRaw: {},
    logLevel: "silent",
    // esbuild gives this warning only for files outside node_modules, as ours are here.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  expect(warnings.map(({ text }) => text)).toEqual([]);
  const inputs = Object.entries(Object.values(metafile!.outputs)[0]!.inputs).filter(([, input]) => input.bytesInOutput);
  return { code: outputFiles![0]!.text, inputs: inputs.map(([path]) => path) };
}

describe("a bundled grounded answer", () => {
  it.each([
    ["esm", "mjs"],
    ["cjs", "cjs"],
  ] as const)("runs in Node as %s", async (format, extension) => {
    const file = join(scratchFolder(), `bundle.${extension}`);
    writeFileSync(file, (await bundle(`${PROGRAM} outcome.then(console.log);`, { platform: "node", format })).code);
    expect((await promisify(execFile)(process.execPath, [file], { env: {} })).stdout).toMatch(OUTCOME);
  });

  it("runs where there are only web standards, and no code is made from text", async () => {
    const { code } = await bundle(PROGRAM, { platform: "neutral", format: "iife" });
    const names = `AbortController AbortSignal TextDecoder TextEncoder TransformStream ReadableStream URL MessageChannel
      crypto performance structuredClone setTimeout clearTimeout queueMicrotask`.split(/\s+/);
    const globals = Object.fromEntries(names.map((name) => [name, Reflect.get(globalThis, name)]));
    expect(await runInNewContext(`${code}; outcome`, globals, { contextCodeGeneration: { strings: false } })).toMatch(
      OUTCOME,
    );
  });

  it.skipIf(!hasChromium)("runs in Chromium", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: (await bundle(PROGRAM, { platform: "browser" })).code });
    expect(await page.evaluate("outcome")).toMatch(OUTCOME);
  });
});

it.each(["browser", "node"] as const)(
  "verify alone brings no SDK, YAML parser or file reader for %s",
  async (platform) => {
    const { code, inputs } = await bundle('export { verify } from "cip-feed";', { platform, format: "esm" });
    expect(inputs.filter((path) => /anthropic|openai|cip-core|papaparse|jschardet|iconv/.test(path))).toEqual([]);
    expect(code).not.toMatch(/YAMLParseError|"node:/);
  },
);
