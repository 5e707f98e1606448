import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const VERSIONS = "/usr/lib/postgresql";
const folders = [
  ...(existsSync(VERSIONS) ? readdirSync(VERSIONS).map((version) => join(VERSIONS, version, "bin")) : []).reverse(),
  ...(process.env.PATH ?? "").split(":"),
];
const bin = folders.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

/** Whether PostgreSQL's server is installed. Use it as `describe.skipIf(!hasPostgres)`. */
export const hasPostgres = bin !== undefined;
if (!hasPostgres) process.stderr.write("PostgreSQL is not installed, so the tests that need it are skipped.\n");

export const PASSWORD = "hunter2-not-for-logs";

/** Starts a real PostgreSQL on a free loopback port, with a database of its own that goes when it is closed. */
export async function startPostgres() {
  // The server refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  const folder = mkdtempSync(join(tmpdir(), "feed-postgres-"));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  writeFileSync(join(folder, "password"), PASSWORD);
  const how = { ...owner, cwd: folder };
  const setup = [
    "-D",
    "data",
    "-U",
    "app",
    "--pwfile=password",
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--locale=C",
    "--no-sync",
  ];
  execFileSync(join(bin, "initdb"), setup, { ...how, stdio: "pipe" });

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  let child;
  const start = async () => {
    const flags = ["-D", "data", "-p", `${port}`, "-h", "127.0.0.1", "-k", "", "-F"];
    child = spawn(join(bin, "postgres"), flags, { ...how, stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        log = (log + text).slice(-4000);
        if (log.includes("ready to accept connections")) resolve();
      });
      child.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  };
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null && child.kill("SIGINT")) await once(child, "exit");
  };
  await start();
  return {
    url: `postgres://app:${PASSWORD}@127.0.0.1:${port}/postgres`,
    /** `start` brings it back on the same port, with its data. */
    stop,
    start,
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
