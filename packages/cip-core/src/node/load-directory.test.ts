import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/commands.js";
import { registryOf, scaffoldHead, scaffoldOf } from "../../../../test/support/scaffolds.js";
import { ScaffoldRegistry } from "../scaffold/registry.js";
import { loadScaffoldDirectory } from "./load-directory.js";

const idsOf = (scaffolds: readonly { id: string }[]) => scaffolds.map(({ id }) => id);

async function load(folder: string) {
  const registry = new ScaffoldRegistry();
  await loadScaffoldDirectory(folder, registry);
  return registry.all();
}

describe("loadScaffoldDirectory", () => {
  it("reads YAML files in path order, and skips reserved and hidden names", async () => {
    const skipped = ["_domain.yaml", "_old/x.yaml", ".git/x.yaml", "._a.yaml", "node_modules/x.yaml", "notes.md"];
    const folder = scratchFolder({
      "c.YML": scaffoldHead("c"),
      "b/deep/b.yml": scaffoldHead("b"),
      "a.yaml": scaffoldHead("a"),
      ...Object.fromEntries(skipped.map((name) => [name, "not: [yaml"])),
    });
    expect(idsOf(await load(folder))).toEqual(["a", "b", "c"]);
  });

  it("follows links, and not round a loop", async () => {
    const folder = scratchFolder({ "a.yaml": scaffoldHead("a") });
    symlinkSync(scratchFolder({ "b.yaml": scaffoldHead("b") }), join(folder, "linked"));
    symlinkSync(folder, join(folder, "loop"));
    expect(idsOf(await load(folder))).toEqual(["a", "b"]);
    symlinkSync(join(folder, "gone"), join(folder, "c.yaml"));
    await expect(load(folder)).rejects.toMatchObject({ code: "unreadable_file", file: join(folder, "c.yaml") });
  });

  const text = scaffoldHead().replace("Some name", "Dépenses du café").replaceAll("\n", "\r\n");
  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(text, "latin1")],
  ])("reads %s", async (_name, bytes) => {
    expect(await load(scratchFolder({ "a.yaml": bytes }))).toMatchObject([
      { id: "budget", displayName: "Dépenses du café" },
    ]);
  });

  it.each([
    ["duplicate_id", `# A copy\n${scaffoldHead("a")}`, 2, /also that of .*a\.yaml/],
    ["duplicate_id", scaffoldHead("taken"), 1, /a registered scaffold/],
    ["file_too_large", `${scaffoldHead()}#`.padEnd(2 ** 20 + 1), 1, /1 MiB/],
    ["misnamed_domain_file", "name: money\nsystem_prompt: Help.", 1, /_domain\.yaml/],
  ])("registers nothing where a file has the error %s (%#)", async (code, content, line, message) => {
    const folder = scratchFolder({ "a.yaml": scaffoldHead("a"), "b.yaml": content });
    const registry = registryOf({ taken: {} });
    await expect(loadScaffoldDirectory(folder, registry)).rejects.toMatchObject({
      code,
      file: join(folder, "b.yaml"),
      line,
      message: expect.stringMatching(message),
    });
    expect(idsOf(registry.all())).toEqual(["taken"]);
  });

  it("gives the count, and passes warnings on", async () => {
    const folder = scratchFolder({ "a.yaml": `${scaffoldHead()}owner: Ann` });
    const warnings: unknown[] = [];
    const onWarning = (warning: unknown) => warnings.push(warning);
    expect(await loadScaffoldDirectory(folder, new ScaffoldRegistry(), { onWarning })).toBe(1);
    expect(warnings).toMatchObject([{ code: "ignored_key", file: join(folder, "a.yaml"), line: 6 }]);
  });

  it.each(["missing", "a.yaml"])("refuses the path %s, which is no folder", async (name) => {
    const path = join(scratchFolder({ "a.yaml": scaffoldHead() }), name);
    await expect(load(path)).rejects.toMatchObject({ code: "folder_not_found", file: path });
  });
});

describe("ScaffoldRegistry", () => {
  it("finds by tool and tag, in the order of registration", () => {
    const registry = registryOf({
      b: { applicability: { tools: ["sum", "sum"] }, tags: ["x"] },
      a: { applicability: { tools: ["sum"] } },
    });
    registry.findByTool("sum").pop();
    expect([registry.findByTool("sum"), registry.findByTag("x"), registry.findByTool("x")].map(idsOf)).toEqual([
      ["b", "a"],
      ["b"],
      [],
    ]);
    expect(registry.get("constructor")).toBeUndefined();
  });

  it("refuses a repeated id, an unparsed object, and a scaffold past its limit", () => {
    const registry = registryOf({ a: {} });
    const scaffold = scaffoldOf("a");
    const refusal = (code: string) => expect.objectContaining({ code });
    expect(() => registry.register(scaffold)).toThrow(refusal("duplicate_id"));
    expect(() => registry.register({ id: "b" } as never)).toThrow(refusal("invalid_argument"));
    while (registry.size < 10_000) registry.register({ ...scaffold, id: `s${registry.size}` });
    expect(() => registry.register({ ...scaffold, id: "last" })).toThrow(refusal("too_many_scaffolds"));
  });
});
