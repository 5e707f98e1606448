import { exec } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packages, readManifest, root } from "../support/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "cip-feed-installs-"));
const packed = join(scratch, "tarballs");
const tool = (name: string) => `"${join(root, "node_modules/.bin", name)}"`;
const tarball = (name: string) =>
  `"${join(packed, `${name.replace("@", "").replace("/", "-")}-${readManifest(root).version}.tgz`)}"`;
const everyTarball = packages.map(({ manifest }) => tarball(manifest.name)).join(" ");

// A user's shell: no key, and nothing of this checkout on the PATH.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_API_KEY$|^NODE_PATH$/.test(name)));
env.PATH = env
  .PATH!.split(":")
  .filter((folder) => !folder.startsWith(root))
  .join(":");

async function sh(command: string, cwd: string) {
  const { stdout } = await promisify(exec)(command, { cwd, env }).catch((error) => {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` });
  });
  return stdout;
}

async function projectWith(name: string, specifiers: string) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  cpSync(join(import.meta.dirname, "consumer"), project, { recursive: true });
  cpSync(join(root, "examples/data/transactions.csv"), join(project, "transactions.csv"));
  await sh(`npm install ${specifiers}`, project);
  return project;
}

beforeAll(() => sh(`npm run pack -- --pack-destination "${packed}"`, root));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(packages.map(({ manifest }) => manifest.name as string))("the tarball of %s", (name) => {
  it("satisfies publint", () =>
    expect(sh(`${tool("publint")} run --strict ${tarball(name)}`, root)).resolves.toContain("All good"));
  it("satisfies attw", () =>
    expect(sh(`${tool("attw")} ${tarball(name)}`, root)).resolves.toContain("No problems found"));
  it("has a README and the licence", async () => {
    expect((await sh(`tar -tzf ${tarball(name)}`, root)).split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    );
  });
});

describe.each([
  ["tarballs", everyTarball],
  ["git", `"git+${pathToFileURL(root)}"`],
])("installed from %s", (source, specifiers) => {
  let project: string;
  beforeAll(async () => {
    project = await projectWith(`from-${source}`, `${specifiers} @types/node@20`);
  });

  it("does the main job with the bundled scaffolds", async () => {
    await sh('npx --no cip ask "where is my money going?" --data transactions.csv -o answer.md > answer.txt', project);
    await sh("npx --no feed validate answer.md && npx --no feed verify --doc answer.md --answer answer.txt", project);
    const answer = readFileSync(join(project, "answer.txt"), "utf8");
    writeFileSync(join(project, "wrong.txt"), answer.replace("8,700.00", "8,800.00"));
    const wrong = sh("npx --no feed verify --doc answer.md --answer wrong.txt", project);
    await expect(wrong).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining("8700.00") });
  });

  it("does it on a workbook and a PDF", async () => {
    const ask = 'npx --no cip ask "how much did I spend on groceries?" --data statement.xlsx --source terms.pdf';
    expect(await sh(`${ask} -o workbook.md`, project)).toContain("$105.55");
    expect(await sh("npx --no feed verify --doc workbook.md --data statement.xlsx", project)).toContain("PASS");
    const check = (answer: string) =>
      sh(`echo '${answer}' | npx --no feed verify --source terms.pdf --answer -`, project);
    expect(await check("A wire transfer costs $25.")).toContain("PASS");
    await expect(check("A wire transfer costs $35.")).rejects.toMatchObject({ code: 1 });
  });

  it("gives feed tag its providers", async () => {
    await expect(sh("npx --no feed tag transactions.csv --provider anthropic", project)).rejects.toThrow(
      "ANTHROPIC_API_KEY",
    );
  });

  it("starts a project that is valid", async () => {
    await sh("npx --no cip init mine && npx --no cip validate mine/scaffolds", project);
    expect(readdirSync(join(project, "mine"))).toContain("data.json");
  });

  it("serves import and require, with errors that are instances across both", async () => {
    expect(await sh("node both-formats.mjs", project)).toBe("import true\nrequire true\n");
  });

  it("compiles for a strict TypeScript consumer, as ESM and as CommonJS", async () => {
    cpSync(join(project, "typed.mts"), join(project, "typed.cts"));
    const flags = "--strict --exactOptionalPropertyTypes --module nodenext --target es2023 --types node --noEmit";
    expect(await sh(`${tool("tsc")} ${flags} typed.mts typed.cts`, project)).toBe("");
  });
});

it.each([
  ["@feed/core", "verify"],
  ["@cip/core", "CIP"],
])("%s alone brings no vendor's SDK and needs no compiler", async (name, exported) => {
  const project = await projectWith(exported, tarball(name));
  expect(await sh(`node -p "typeof require('${name}').${exported}"`, project)).toBe("function\n");
  const heavy = ["@anthropic-ai", "openai", "@modelcontextprotocol", "redis", "re2"];
  expect(heavy.filter((other) => existsSync(join(project, "node_modules", other)))).toEqual([]);
  expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toContain("hasInstallScript");
});
