import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packages, readManifest, root } from "./support/workspace.js";

const pages = [
  ...[".", "examples", "examples/data", "examples/rag", "eval", "eval/routing"].map((folder) =>
    join(root, folder, "README.md"),
  ),
  join(root, "CHANGELOG.md"),
  ...readdirSync(join(root, "docs")).map((name) => join(root, "docs", name)),
  ...packages.map(({ folder }) => join(folder, "README.md")),
]
  .filter((file) => file.endsWith(".md"))
  .map((file) => ({ file, name: relative(root, file), text: readFileSync(file, "utf8") }));

// A fence marked `no-run` needs a key, a server or a test runner, and is only compiled.
const snippets = pages.flatMap(({ name, text }) =>
  [...text.matchAll(/^```ts( no-run)?\n(.*?)^```$/gms)].map(({ 1: noRun, 2: code, index }) => {
    const place = `${name}:${text.slice(0, index).split("\n").length}`;
    return { place, code: code!, runs: !noRun, module: place.replace(/\W/g, "_") };
  }),
);

/** A project that has the built packages installed, with the repository's sample files. */
function createProject() {
  const project = mkdtempSync(join(tmpdir(), "cip-feed-docs-"));
  const modules = new Map(packages.map(({ folder, manifest }) => [manifest.name as string, folder]));
  for (const folder of [root, ...packages.map((item) => item.folder)]) {
    const { dependencies, devDependencies } = readManifest(folder);
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      if (!modules.has(name)) modules.set(name, join(folder, "node_modules", name));
    }
  }
  for (const [name, target] of modules) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link, "junction");
  }
  for (const folder of ["scaffolds", "examples"]) {
    cpSync(join(root, folder), join(project, folder), {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
  }
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  return project;
}

describe("the manual's snippets", () => {
  let project: string;
  beforeAll(() => {
    project = createProject();
    for (const { module, code } of snippets) writeFileSync(join(project, `${module}.ts`), code);
  });
  afterAll(() => rmSync(project, { recursive: true }));

  it("compile in strict mode against the built declarations", { timeout: 180_000 }, () => {
    const program = ts.createProgram(
      snippets.map(({ module }) => join(project, `${module}.ts`)),
      {
        strict: true,
        skipLibCheck: true,
        target: ts.ScriptTarget.ES2023,
        module: ts.ModuleKind.NodeNext,
        types: ["node"],
        typeRoots: [join(project, "node_modules/@types")],
      },
    );
    const host = {
      getCanonicalFileName: (name: string) => name,
      getCurrentDirectory: () => project,
      getNewLine: () => "\n",
    };
    expect(snippets.length).toBeGreaterThan(20);
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  });

  it.each(snippets.filter(({ runs }) => runs))("$place runs with no key", async ({ module, code }) => {
    const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
    writeFileSync(join(project, `${module}.js`), ts.transpileModule(code, { compilerOptions }).outputText);
    const run = promisify(execFile)(process.execPath, [`${module}.js`], {
      cwd: project,
      env: { PATH: process.env.PATH },
    });
    await expect(run).resolves.toBeDefined();
  });
});

const withoutFences = (text: string) => text.replace(/^(`{3,}).*?^\1$/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: string) =>
  [...withoutFences(readFileSync(file, "utf8")).matchAll(/^#+ (.+)$/gm)].map(({ 1: heading }) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("$name links only to files and headings that exist", ({ file, text }) => {
  const prose = withoutFences(text).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)/g)].map((match) => match[1]!);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? resolve(dirname(file), path) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it.each(["cip", "feed"])("docs/commands.md has every command and flag of %s", (program) => {
  const words = /--[a-z-]+|\b(?:cip|feed) [a-z-]+/g;
  const documented = new Set(readFileSync(join(root, "docs/commands.md"), "utf8").match(words));
  const offered = readFileSync(join(root, `test/fixtures/api/${program}-flags.txt`), "utf8").match(words)!;
  expect(offered.filter((word) => !documented.has(word))).toEqual([]);
});
