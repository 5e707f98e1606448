import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parse, validate } from "@feed/core";
import { describe, expect, it } from "vitest";
import { root } from "./support/workspace.js";

const fromData = (args: string[], input?: string) =>
  spawnSync(process.execPath, [join(root, "packages/feed-cli/bin/feed.js"), "from-data", ...args], {
    cwd: root,
    input,
    encoding: "utf8",
  });

const AMBIGUOUS = "day;shop;kind;paid\n03/04/2026;A;x;1.205\n04/05/2026;B;y;100\n";

describe("feed from-data", { timeout: 30_000 }, () => {
  it("writes a document that validates without a warning", () => {
    const { status, stdout, stderr } = fromData(["examples/data/transactions.csv", "--author", "Accounts"]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(validate(stdout)).toMatchObject({ ok: true, warnings: [] });
    expect(parse(stdout)).toMatchObject({ title: "transactions.csv", author: "Accounts" });
  });

  it("refuses an ambiguous file in one line that names the flag", () => {
    const { status, stdout, stderr } = fromData(["-"], AMBIGUOUS);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^.*row 2.*--locale.*\n$/);
  });

  it("reads and totals as the flags say", () => {
    const flags = "--locale de-DE --measures paid --groups kind --date-field day --spending positive --max-blocks 4";
    const { stdout, stderr } = fromData(["-", ...flags.split(" ")], AMBIGUOUS);
    expect(parse(stdout).evidence.map(({ fields }) => fields)).toMatchObject([
      { total_spent: "1305.00" },
      { kind: "x", total_spent: "1205.00" },
      { kind: "y", total_spent: "100.00" },
      { first_date: "2026-04-03" },
    ]);
    expect(stderr).toContain("2 of 2 records");
  });
});
