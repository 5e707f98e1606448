import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { scratchFolder } from "../support/commands.js";
import { root } from "../support/workspace.js";

const APP = `
import { convertToModelMessages, generateText, streamText, wrapLanguageModel } from "ai";
import { dataTools, groundingMiddleware, guardMiddleware } from "cip-feed/ai";

declare const inner: Extract<Parameters<typeof wrapLanguageModel>[0]["model"], { specificationVersion: "v4" }>;
const model = wrapLanguageModel({ model: inner, middleware: [guardMiddleware({}), groundingMiddleware()] });
const tools = dataTools([]);
streamText({ model, tools: { ...tools }, messages: await convertToModelMessages([], { tools }) });
export const results: string[] = (await generateText({ model, tools, prompt: "" })).staticToolResults.map((each) => each.output);
// @ts-expect-error: the types are not lost on the way
export const wrong: number = groundingMiddleware();
`;

// The manual's snippets are compiled against version 6.
it("fits the types of ai 7", () => {
  const file = join(scratchFolder(), "app.mts");
  writeFileSync(file, APP);
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    baseUrl: root,
    paths: {
      ...tsconfig.compilerOptions.paths,
      ai: [join(realpathSync(join(root, "node_modules/ai-7")), "dist/index.d.ts")],
    },
  });
  const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
