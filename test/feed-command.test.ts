import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, validate } from "@feed/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { run, scratchFolder } from "./support/commands.js";
import { boilerReport } from "./support/feed-documents.js";
import { type Script, startModelServer } from "./support/model-server.js";
import { root } from "./support/workspace.js";

const markdown = boilerReport().render("md");
const [right, wrong] = ["Descaling costs $1,240.50 [E003].", "Hello.\r\n价格 Descaling costs $1,420.50 [E003]."];
const draft = JSON.stringify({
  title: "Rent",
  evidence: [{ fields: { rent: "$1,450" } }],
  findings: ["It is $1,450 [E001]."],
});
const feed = (args: string, files = {}, input = "") =>
  run("feed", args.split(" "), { input, cwd: scratchFolder({ "doc.md": markdown, right, wrong, ...files }) });
const batch = (...rows: object[]) => ({
  "ci/cases.jsonl": rows.map((row) => JSON.stringify({ doc: "../doc.md", ...row })).join("\n"),
});

it.each([
  ["validate missing.md doc.md", /no such file/],
  ["render right", /right: Line 1: This is not a FEED document/],
  ["render doc.md --to pdf", /md, html/],
  ["build right", /not valid JSON/],
  ["verify --doc doc.md", /no recorded answer/],
  ["verify --doc - --answer -", /Only one input/],
  ["verify --cases right", /right:1: This line is not a JSON object/],
  ["tag right", /ANTHROPIC_API_KEY/],
])("feed %s exits with 2 and one line", async (args, message) => {
  const { status, stderr } = await feed(args);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
});

it("runs from CommonJS, and finds the tables of an encoding that is named or detected", () => {
  const cwd = scratchFolder({
    "western.csv": Buffer.from("item,amount\nCaf\xe9,1.5", "latin1"),
    "japanese.csv": Buffer.from("item,amount\n\x89\xc6\x92\xc0,1.5", "latin1"),
  });
  const script = `require(${JSON.stringify(join(root, "packages/feed-cli"))}).runFeed(["node", "feed", ...process.argv.slice(1)])`;
  const fromData = (...args: string[]) =>
    spawnSync(process.execPath, ["-e", script, "--", "from-data", ...args], { cwd, encoding: "utf8" }).stdout;
  expect(fromData("western.csv")).toContain("item: Café");
  expect(fromData("japanese.csv", "--encoding", "shift_jis")).toContain("item: 家賃");
});

it("validates several files, in each format", async () => {
  const files = { "wide.md": Buffer.from(`\ufeff${markdown}`, "utf16le"), "cut.md": markdown.slice(0, -60) };
  expect(await feed("validate doc.md wide.md", files)).toMatchObject({
    status: 0,
    stdout: "doc.md: valid\nwide.md: valid\n",
  });
  expect(await feed("validate cut.md", files)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/cut\.md:\d+: error: .*unclosed_block/),
  });
  expect(JSON.parse((await feed("validate - --format json")).stdout).files).toMatchObject([
    { errors: [{ code: "no_header" }] },
  ]);
  expect((await feed("validate right --format github")).stdout).toMatch(/^::error file=right,line=1,title=no_header::/);
});

it("goes from prompt to JSON to document to page", async () => {
  expect(JSON.parse((await feed("prompt --schema-only")).stdout).required).toContain("evidence");
  const { stdout } = await feed("build - --grounding open", {}, draft);
  expect(validate(stdout).ok).toBe(true);
  const cwd = scratchFolder();
  await run("feed", ["render", "-", "-o", "page.html"], { cwd, input: stdout });
  expect(parse(readFileSync(join(cwd, "page.html"), "utf8"))).toMatchObject({ title: "Rent", grounding: "open" });
});

describe("feed verify", () => {
  it("underlines the figure beside the evidence's value", async () => {
    const { status, stdout } = await feed("verify --doc doc.md --answer wrong");
    expect(status).toBe(1);
    expect(stdout).toContain(
      `  2 | 价格 Descaling costs $1,420.50 [E003].\n    | ${" ".repeat(21)}^^^^^^^^^ E003 has price: $1,240.50`,
    );
    expect(stdout).toContain("Not checked: 1 statement");
  });

  it.each([
    ["--level citations", wrong, 0],
    ["--no-require-citations", "Descaling costs $1,240.50.", 0],
    ["--require-citations", "Descaling costs $1,240.50.", 1],
    ["--fail-on warning", `${right}\n\nThe south boiler reads 163 °C.`, 1],
    ["--grounding open", "Hello.", 0],
  ])("obeys %s", async (flag, answer, status) => {
    expect((await feed(`verify --doc doc.md --answer - ${flag}`, {}, answer)).status).toBe(status);
  });

  it("writes a page that repeats the verdict by itself", async () => {
    const page = await feed("verify --doc doc.md --answer wrong --format html");
    const { status, stdout } = await feed("verify --doc - --format json", {}, page.stdout);
    expect([page.status, status, JSON.parse(stdout).findings[0].text]).toEqual([1, 1, "$1,420.50"]);
  });

  it("holds a batch to what each case expects", async () => {
    expect(
      (await feed("verify --cases ci/cases.jsonl", batch({ answer: right }, { answer: wrong, expect: "fail" }))).status,
    ).toBe(0);
    expect((await feed("verify --cases ci/cases.jsonl", batch({ answer: right, expect: "fail" }))).status).toBe(1);
  });

  it.each(["text", "junit", "github", "html"])("keeps text as text in %s", async (format) => {
    const text = "\x1b[2J\n::stop-commands::x\n<script>]]>";
    const { stdout } = await feed(
      `verify --cases ci/cases.jsonl --format ${format}`,
      batch({ id: text, answer: `${text} ${wrong}` }),
    );
    expect(stdout).toContain("1,420.50");
    expect(stdout).not.toContain("\x1b");
    expect(stdout).not.toMatch(format === "junit" || format === "html" ? /<script|]]>/ : /^::stop/m);
  });

  it("fails the example's one wrong answer", () => {
    const { status, stdout } = spawnSync("sh", ["examples/ci/verify.sh"], { cwd: root, encoding: "utf8" });
    expect([status, stdout.trim().split("\n").at(-1)]).toEqual([1, "2 of 3 answers passed."]);
  });
});

describe("feed verify without a document", () => {
  const files = {
    "fees.md": "# Fees\n\nA wire costs $25.",
    "terms.html": "<p>Dispute a charge within 60 days.</p>",
    "orders.csv": "item,amount\nTent,$289.50\nStove,$64.00",
  };

  it.each([
    ["A wire costs $25, and you have 60 days to dispute it.", 0],
    ["A wire costs $25 [1]. You have 60 days to dispute it [terms.html].", 0],
    ["A wire costs $25 [2].", 1],
    ["A wire costs $25 [3].", 1],
    ["You have 90 days to dispute a charge.", 1],
    ["A wire costs $25, and the tent was $289.50.", 0],
    ["The tent was $298.50.", 1],
  ])("gives %j the code %i", async (answer, status) => {
    expect((await feed("verify --source fees.md terms.html --data orders.csv --answer -", files, answer)).status).toBe(
      status,
    );
  });

  it("quotes the passage", async () => {
    const { stdout } = await feed("verify --source fees.md --answer -", files, "A wire costs $35.");
    expect(stdout).toContain('fees.md: "A wire costs $25."');
  });

  it("holds a document to the data that it was made of", async () => {
    const made = { ...files, "made.md": (await feed("from-data orders.csv", files)).stdout };
    const args = "verify --doc made.md --data orders.csv";
    expect((await feed(args, made)).status).toBe(0);
    const changed = await feed(args, { ...made, "orders.csv": files["orders.csv"].replace("64", "46") });
    expect([changed.status, changed.stdout]).toEqual([
      1,
      expect.stringMatching(/has "353.50".*gives "335.50".*data_mismatch/),
    ]);
  });

  it("writes the document with from-text", async () => {
    const { evidence } = parse((await feed("from-text fees.md terms.html", files)).stdout);
    expect(evidence.at(-1)?.provenance?.passage).toMatchObject({ source: 2, id: "terms.html" });
  });
});

describe("a batch", () => {
  const wire = (id: string, price: number, more = {}) => ({
    id,
    sources: ["A wire costs $25."],
    answer: `A wire costs $${price}.`,
    ...more,
  });
  const cases = (...rows: object[]) => ({ "cases.json": JSON.stringify(rows, null, 1) });
  const mixed = cases(wire("quiet", 25), wire("loud", 35));

  it("shows only failures, and ends with totals by rule", async () => {
    const { status, stdout } = await feed("verify --cases cases.json", mixed);
    expect([status, stdout.includes("quiet")]).toEqual([1, false]);
    expect(stdout).toMatch(/FAIL loud.*Findings by rule:\n {2}\S+ +1 error, 0 warnings\n.*1 of 2 answers passed/s);
  });

  it("takes a case's options, and refuses an unknown key at its line", async () => {
    expect((await feed("verify --cases cases.json", cases(wire("a", 35, { level: "citations" })))).status).toBe(0);
    const { status, stderr } = await feed(
      "verify --cases cases.json",
      cases(wire("a", 25), wire("b", 25, { questoin: "?" })),
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/cases.json:9: .*questoin/)]);
  });

  it.each([
    ["0.5", 0],
    ["51%", 1],
    ["most", 2],
  ])("obeys --min-pass-rate %s", async (rate, status) => {
    expect((await feed(`verify --cases cases.json --min-pass-rate ${rate}`, mixed)).status).toBe(status);
  });

  it("fails only on what the baseline lacks", async () => {
    const cwd = scratchFolder(mixed);
    const args = "verify --cases cases.json --baseline known.json";
    expect((await run("feed", [...args.split(" "), "--update-baseline"], { cwd })).status).toBe(0);
    const known = { "known.json": readFileSync(join(cwd, "known.json"), "utf8") };
    const reworded = wire("loud", 35, { answer: "Hello. A wire costs $35." });
    expect((await feed(args, { ...known, ...cases(reworded) })).status).toBe(0);
    expect((await feed(args, { ...known, ...cases(wire("loud", 45)) })).status).toBe(1);
    const report = (await feed("verify --cases cases.json --format json", mixed)).stdout;
    expect((await feed(args, { ...mixed, "known.json": report })).status).toBe(0);
  });

  it("passes the RAG example with its baseline", async () => {
    const args = ["verify", "--cases", "cases.jsonl", "--baseline", "baseline.json"];
    const { status, stdout } = await run("feed", args, { cwd: join(root, "examples/rag") });
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining("6 of 7 answers came out as expected. 0 new failures"),
    ]);
  });
});

describe.each(["anthropic", "openai"] as const)("feed tag through %s", (vendor) => {
  async function tagWith(reply: Script) {
    const server = await startModelServer(reply);
    onTestFinished(() => server.close());
    const args = ["tag", "-", "--provider", vendor, "--base-url", server[`${vendor}Url`]];
    return {
      ...(await run("feed", args, { input: "Rent is $1,540.", env: { [`${vendor.toUpperCase()}_API_KEY`]: "test" } })),
      server,
    };
  }

  it("asks for the schema, and reports a figure that the text lacks", async () => {
    const { status, stdout, stderr, server } = await tagWith(draft);
    expect([status, parse(stdout).title]).toEqual([0, "Rent"]);
    expect(stderr).toMatch(/\$1,450.*figure_not_in_source/);
    expect(JSON.stringify(server.requests[0]!.body)).toContain('"additionalProperties":false');
  });

  it.each([
    ["length", /cut short/],
    ["refusal", /refused/],
  ] as const)("writes nothing after %s", async (finish, message) => {
    expect(await tagWith({ text: draft, finish })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
