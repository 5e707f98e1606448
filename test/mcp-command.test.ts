import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, connectHttp, connectStdio, PROTOCOLS, spawnHttp } from "./support/mcp-client.js";
import { startModelServer } from "./support/model-server.js";
import { hasPostgres, PASSWORD, startPostgres } from "./support/postgres-server.mjs";
import { root } from "./support/workspace.js";

const cip = join(root, "packages/cip-feed/bin/cip.js");
const question = "Where is my money going?";
const run = (...args: string[]) =>
  spawnSync(process.execPath, [cip, ...args], { env: {}, encoding: "utf8", timeout: 30_000 });

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "cip mcp "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The arguments of `cip mcp` for some data and one scaffold with no `_domain.yaml`. */
function serve(): string[] {
  const folder = scratch();
  const head = "id: money\nversion: 1.0\ndomain: home\ndisplay_name: Money\ndescription: Where money is going.\n";
  writeFileSync(join(folder, "money.yaml"), `${head}applicability:\n  keywords: [money]\n`);
  writeFileSync(join(folder, "data.csv"), "category,amount\nRent,950\nFood,120.5\n");
  return [cip, "mcp", "--scaffold-dir", folder, "--data", join(folder, "data.csv")];
}

describe("cip mcp", () => {
  const ways = ["stdio", "http"].flatMap((transport) => PROTOCOLS.map((protocol) => ({ transport, protocol })));

  it.each(ways)("answers with no key over $transport, protocol $protocol", async ({ transport, protocol }) => {
    const client =
      transport === "stdio"
        ? await connectStdio(serve(), { protocol })
        : await connectHttp((await spawnHttp([...serve(), "--http", "0"])).url, { protocol });
    expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
      "ask",
      "calculate",
      "prepare_answer",
      "query",
      "verify_answer",
    ]);
    const { answer, document_uri } = (await call(client, "ask", { question })).fields;
    expect(answer).toContain("950");
    expect((await call(client, "verify_answer", { answer, document_uri })).fields.passed).toBe(true);
    expect((await call(client, "verify_answer", { answer: answer.replaceAll("950", "590") })).fields.passed).toBe(
      false,
    );
    expect((await call(client, "ask", { question, raw: true })).error?.code).toBe("raw_not_allowed");
  });

  it("calls no model in host mode, even with a key, and applies its own policy", async () => {
    const model = await startModelServer();
    onTestFinished(() => model.close());
    const env = { OPENAI_API_KEY: "test", OPENAI_BASE_URL: model.openaiUrl };
    const client = await connectStdio(
      [...serve(), "--host-mode", "--allow-raw", "--policy", "must include a budget tip"],
      { env },
    );
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      "prepare_answer",
      "query",
      "calculate",
      "verify_answer",
    ]);
    expect((await call(client, "prepare_answer", { question, policy: "be brief" })).fields.instructions).toContain(
      "budget tip",
    );
    expect((await call(client, "prepare_answer", { question, raw: true })).fields.data).toContainEqual({
      category: "Rent",
      amount: 950,
    });
    expect(model.requests).toEqual([]);
  });

  it.skipIf(!hasPostgres)(
    "lets a host's model query a database and search documents, and shows no password",
    async () => {
      const postgres = await startPostgres();
      onTestFinished(() => postgres.close());
      const database = new pg.Client(postgres.url);
      await database.connect();
      await database.query(`create table spending (id int primary key, category text, amount numeric(9, 2));
      insert into spending values (1, 'Rent', 950), (2, 'Food', 120.5), (3, 'Food', 30.25)`);
      await database.end();
      const terms = join(scratch(), "terms.md");
      writeFileSync(terms, "A late payment costs €25.");
      const flags = [
        "--database",
        postgres.url,
        "--table",
        "spending",
        "--source",
        terms,
        "--time-zone",
        "Europe/Berlin",
      ];
      const server = await spawnHttp([...serve().slice(0, -2), ...flags, "--host-mode", "--http", "0"]);
      const client = await connectHttp(server.url);

      const prepared = await call(client, "prepare_answer", { question });
      const { document_uri } = prepared.fields;
      const food = { document_uri, where: [{ field: "category", op: "eq", value: "food" }], measures: ["sum(amount)"] };
      expect((await call(client, "query", food)).text).toContain("150.75");
      expect((await call(client, "search", { document_uri, text: "late" })).text).toContain("€25");
      await postgres.stop();
      const failed = await call(client, "query", food);
      expect(failed.error).toMatchObject({ code: "database_unavailable", retryable: true });
      expect(prepared.json + failed.json + server.log()).not.toContain(PASSWORD);
    },
  );

  it("writes nothing but protocol to stdout, and ends with its input", async () => {
    const child = spawn(process.execPath, serve(), { env: {} });
    onTestFinished(() => void child.kill());
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
    });
    const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    send({
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } },
    });
    child.stdin.write("not json\n");
    send({ id: 2, method: "tools/call", params: { name: "ask", arguments: { question, scaffold_id: "none" } } });
    await expect.poll(() => output, { timeout: 20_000 }).toContain("unknown_scaffold");
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
    expect(
      output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).id),
    ).toEqual([1, 2]);
  });

  it("keeps a provider's words from the caller, cancels for a 2025 client, and stops when told to", async () => {
    const model = await startModelServer(
      { status: 401, error: { message: "Bad key sk-test-123" } },
      { fault: "stall" },
    );
    onTestFinished(() => model.close());
    const env = { OPENAI_API_KEY: "sk-test-123", OPENAI_BASE_URL: model.openaiUrl };
    const server = await spawnHttp([...serve(), "--http", "0", "--token", "ann"], env);
    await expect(connectHttp(server.url, { token: "bob" })).rejects.toThrow();
    const client = await connectHttp(server.url, { protocol: "2025-06-18", token: "ann" });
    const failed = await call(client, "ask", { question });
    expect(failed.isError).toBe(true);
    expect(failed.json).not.toMatch(/sk-test|127\.0\.0\.1/);

    const stop = new AbortController();
    const pending = call(client, "ask", { question }, { signal: stop.signal });
    await expect.poll(() => model.requests.length, { timeout: 10_000 }).toBe(2);
    stop.abort();
    await expect(pending).rejects.toThrow();
    await expect.poll(() => model.requests[1]!.closedByClient, { timeout: 10_000 }).toBe(true);

    server.child.kill("SIGTERM");
    expect(await once(server.child, "close")).toEqual([0, null]);
    expect(server.log()).toContain(failed.error!.code);
    expect(server.log()).not.toContain("sk-test");
  });

  it.each([
    [["--http", "0", "--host", "0.0.0.0"], /CIP_MCP_TOKEN/],
    [["--http", "70000"], /port/],
    [["--token", "ann"], /--http/],
    [["--data", "-"], /protocol/],
    [["--redis", "nonsense"], /redis:\/\//],
    [["--policy", "juggle"], /juggle/],
  ])("refuses %j at start-up", (flags, message) => {
    expect(run("mcp", ...flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

describe("cip init", () => {
  it("writes a project that lints clean and whose server runs as it stands", async () => {
    const project = join(scratch(), "new", "project");
    expect(run("init", project)).toMatchObject({ status: 0, stdout: expect.stringContaining("server.mjs") });
    expect(run("validate", project)).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/warning:/i) });

    const client = await connectStdio([join(project, "server.mjs")]);
    const { fields, json } = await call(client, "ask", { question });
    expect(fields).toMatchObject({ answer: expect.stringMatching(/1,?900/), verification: { passed: true } });
    expect(json).not.toContain("00000000");
    expect((await call(client, "ask", { question: "My card was stolen" })).fields.finish_reason).toBe("escalated");
  });

  it("links no package that the project already has", () => {
    const parent = scratch();
    for (const name of ["cip-feed", "@modelcontextprotocol/server"])
      mkdirSync(join(parent, "node_modules", name), { recursive: true });
    expect(run("init", join(parent, "assistant")).status).toBe(0);
    expect(existsSync(join(parent, "assistant/node_modules"))).toBe(false);
  });

  it.each(["server.mjs", "scaffolds"])("writes nothing if a file called %s is in the way", (name) => {
    const project = scratch();
    writeFileSync(join(project, name), "mine");
    expect(run("init", project)).toMatchObject({ status: 2, stderr: expect.stringContaining(name) });
    expect(readdirSync(project)).toEqual([name]);
    expect(readFileSync(join(project, name), "utf8")).toBe("mine");
  });
});
