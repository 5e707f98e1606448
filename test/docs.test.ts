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
  join(root, "README.md"),
  join(root, "examples/README.md"),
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

it.each(pages)("$name links only to files that exist", ({ file, text }) => {
  const prose = text.replace(/^(`{3,}).*?^\1$/gms, "").replace(/`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map((match) => match[1]!);
  expect(targets.filter((target) => !existsSync(resolve(dirname(file), target)))).toEqual([]);
});
