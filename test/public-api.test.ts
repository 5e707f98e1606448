// A name that leaves these snapshots and is in the released docs needs its upgrade step in CHANGELOG.md.
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { run } from "./support/commands.js";
import { entryPoints, root } from "./support/workspace.js";

describe("the exports", () => {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(
    entryPoints.map(({ source }) => source),
    options,
  );
  const checker = program.getTypeChecker();
  const exported = entryPoints.flatMap(({ name: entry, source }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)!)!).map((symbol) => ({
      entry,
      name: symbol.name,
      target: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    })),
  );

  function publicMembers(target: ts.Symbol) {
    const own = [...(target.members?.values() ?? []), ...(target.exports?.values() ?? [])];
    const names = own.filter(({ flags }) => flags & ts.SymbolFlags.ClassMember).map(({ name }) => name);
    return names.filter((name) => /^[a-z]/i.test(name) && name !== "prototype").sort();
  }

  it("are the ones that were promised", async () => {
    const lines = [...new Set(exported.map(({ target }) => target))].map((target) => {
      const places = exported.filter((item) => item.target === target);
      const members = publicMembers(target).join(", ");
      const kind = target.flags & ts.SymbolFlags.Value ? "" : "type ";
      return `${places
        .map(({ entry }) => entry)
        .sort()
        .join(" ")}: ${kind}${places[0]!.name}${members && ` { ${members} }`}`;
    });
    await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("fixtures/api/exports.txt");
  });

  it("each have a doc comment", () => {
    const bare = exported.filter(({ target }) => target.getDocumentationComment(checker).length === 0);
    expect(bare.map(({ entry, name }) => `${entry}: ${name}`)).toEqual([]);
  });

  it("of both cores are all in the umbrella, with no name lost to a clash", () => {
    const inUmbrella = new Set(exported.filter(({ entry }) => entry === "cip-feed").map(({ target }) => target));
    const lost = exported.filter(({ entry, target }) => entry.endsWith("/core") && !inUmbrella.has(target));
    expect(lost.map(({ name }) => name)).toEqual([]);
  });
});

it.each(["cip", "feed"] as const)("the flags of %s are the ones that were promised", async (program) => {
  const overview = (await run(program, ["--help"])).stdout;
  const commands = [...overview.slice(overview.indexOf("Commands:")).matchAll(/^ {2}(?!help)([a-z-]+)/gm)].map(
    (match) => match[1]!,
  );
  const lines = [];
  for (const command of commands) {
    const { stdout } = await run(program, [command, "--help"]);
    const flags = [...stdout.matchAll(/^ {2}((?:-\w, )?--(?!help)\S+(?: [<[]\S+)?)/gm)].map((match) => `  ${match[1]}`);
    lines.push(stdout.split("\n")[0]!.replace("Usage: ", ""), ...flags);
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`fixtures/api/${program}-flags.txt`);
});
