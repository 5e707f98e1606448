import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Whether `redis-server` is installed. Use it as `describe.skipIf(!hasRedis)`. */
export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) process.stderr.write("redis-server is not installed, so the tests that need Redis are skipped.\n");

export interface RedisServer {
  url: string;
  port: number;
  /** Shuts Redis down. `start` brings it back on the same port, with its data. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Freezes the process: connections stay open and nothing answers, until `thaw`. */
  freeze(): void;
  thaw(): void;
  /** Ends it for good. */
  close(): Promise<void>;
}

/** Starts a real `redis-server` on a free loopback port. */
export async function startRedis({
  password,
  config,
}: {
  password?: string;
  config?: string;
} = {}): Promise<RedisServer> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "cip-redis-"));
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", "3600 1"];
  if (config) {
    // Sentinel needs a file that it can write to.
    writeFileSync(join(folder, "redis.conf"), config);
    flags.unshift(join(folder, "redis.conf"), ...(config.startsWith("sentinel") ? ["--sentinel"] : []));
  }
  if (password) flags.push("--requirepass", password);
  let child: ChildProcess;

  const end = async (signal: NodeJS.Signals) => {
    if (child.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
  };
  const start = async () => {
    child = spawn("redis-server", flags, { stdio: ["ignore", "pipe", "inherit"] });
    await ready(child);
  };
  await start();
  return {
    url: `redis://${password ? `:${encodeURIComponent(password)}@` : ""}127.0.0.1:${port}`,
    port,
    start,
    stop: () => end("SIGTERM"),
    freeze: () => void child.kill("SIGSTOP"),
    thaw: () => void child.kill("SIGCONT"),
    async close() {
      await end("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function ready(child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    child.stdout!.on("data", (text) => {
      log += text;
      if (/Ready to accept connections|\+monitor/.test(log)) resolve();
    });
    child.once("exit", () => reject(new Error(`redis-server did not start:\n${log}`)));
  });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
