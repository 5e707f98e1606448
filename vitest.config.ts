import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };
import projects from "./vitest.workspace.js";

// Package names lead to their sources, as they do for the type checker.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: { projects, maxWorkers: "100%", testTimeout: 60_000, hookTimeout: 60_000 },
});
