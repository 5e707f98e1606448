import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { allPackages as packages, readManifest, root } from "./support/workspace.js";

const ours = packages.map(({ manifest }) => manifest.name as string);

const MAY_IMPORT: Record<string, string[]> = {
  "@cip-feed/text": [],
  "@feed/core": ["@cip-feed/text"],
  "@feed/sql": ["@feed/core", "@cip-feed/text"],
  "@feed/cli": ["@feed/core", "@feed/sql"],
  "@cip/core": ["@cip-feed/text"],
  "@cip/anthropic": ["@cip/core"],
  "@cip/openai": ["@cip/core"],
  "@cip/mcp": ["@cip/core"],
  "@cip/redis": ["@cip/core"],
  "cip-feed": ours.filter((name) => name !== "cip-feed"),
};
const VENDOR_SDKS = /^(@anthropic-ai\/|@modelcontextprotocol\/|(openai|redis|ai)$)/;

const importsOf = (file: string) =>
  ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.map(({ fileName }) => fileName);
const isRelative = (specifier: string) => specifier.startsWith(".");
const localImportsOf = (file: string) =>
  importsOf(file)
    .filter(isRelative)
    .map((specifier) => resolve(dirname(file), specifier.replace(/\.js$/, ".ts")))
    .filter((target) => target.endsWith(".ts"));
const packageOf = (specifier: string) => /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
const sourcesOf = (folder: string) =>
  readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => join(folder, "src", name));

function reachableFrom(files: string[]) {
  const seen = new Set(files);
  for (const file of seen) for (const target of localImportsOf(file)) seen.add(target);
  return [...seen];
}

/** Peels off what imports nothing that is left, or is imported by nothing that is left. */
function onCycles(graph: Map<string, string[]>) {
  for (let size = Infinity; graph.size < size; ) {
    size = graph.size;
    const imported = new Set([...graph.values()].flat());
    for (const [node, targets] of graph) {
      if (!imported.has(node) || !targets.some((target) => graph.has(target))) graph.delete(node);
    }
  }
  return [...graph.keys()];
}

describe.each(packages.map((item) => [item.manifest.name as string, item] as const))(
  "%s",
  (name, { folder, manifest }) => {
    const sources = sourcesOf(folder);
    const specifiers = sources
      .flatMap(importsOf)
      .filter((specifier) => !isRelative(specifier) && !specifier.startsWith("node:"));
    const imported = [...new Set(specifiers.map(packageOf))];
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

    it("imports only the packages of ours that it may", () => {
      expect(imported.filter((other) => ours.includes(other) && !MAY_IMPORT[name]!.includes(other))).toEqual([]);
    });

    it("declares what it imports", () => {
      expect(imported.filter((other) => !declared.includes(other) && other !== "@cip-feed/text")).toEqual([]);
    });

    it("reaches into no other package's files", () => {
      expect(sources.flatMap(localImportsOf).filter((file) => !file.startsWith(join(folder, "src")))).toEqual([]);
    });

    it("has no import cycle, not even of types", () => {
      const graph = new Map(sources.map((file) => [file, localImportsOf(file)]));
      expect(onCycles(graph).map((file) => relative(root, file))).toEqual([]);
    });

    if (name.endsWith("/core")) {
      it("has folders that import one way", () => {
        const partOf = (file: string) => relative(join(folder, "src"), dirname(file)).split(sep)[0]!;
        const graph = new Map<string, string[]>();
        for (const file of sources.filter(partOf)) {
          const others = localImportsOf(file)
            .map(partOf)
            .filter((part) => part !== partOf(file));
          graph.set(partOf(file), [...(graph.get(partOf(file)) ?? []), ...others]);
        }
        expect(onCycles(graph)).toEqual([]);
      });

      it("needs no vendor's SDK", () => expect(declared.filter((other) => VENDOR_SDKS.test(other))).toEqual([]));
    }
  },
);

it("keeps node: imports out of the root entry of @feed/core", () => {
  const files = reachableFrom([join(root, "packages/feed-core/src/index.ts")]);
  expect(files.flatMap(importsOf).filter((specifier) => specifier.startsWith("node:"))).toEqual([]);
});

it("lists every package's third-party dependencies on the root, which an install from git gets", () => {
  const thirdParty = packages
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([name]) => !ours.includes(name));
  expect(readManifest(root).dependencies).toEqual(Object.fromEntries(thirdParty));
});
