import { open, stat, writeFile } from "node:fs/promises";
import { MAX_DOCUMENT_BYTES } from "../document/limits.js";
import { FeedError } from "../errors.js";
import { type DecodeOptions, decodeText } from "./decode-text.js";

/** Settings of `readText` and `readFeed`. */
export interface ReadTextOptions extends DecodeOptions {
  /** Default 32 MiB. */
  readonly maxBytes?: number;
  readonly signal?: AbortSignal;
}

const FILE_FAULTS: ReadonlyMap<string | undefined, string> = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["ENOSPC", "the disk is full"],
]);

/** Why the system refused to read or write a file, in plain words. */
function describeFileFault(cause: unknown): string {
  const { code, message } = cause as NodeJS.ErrnoException;
  return FILE_FAULTS.get(code) ?? message;
}

/** Reads a file or a stream as text, however it was saved. One over `maxBytes` is refused without being read. */
export async function readText(
  source: string | AsyncIterable<Uint8Array>,
  options: ReadTextOptions = {},
): Promise<string> {
  return decodeText(await readBytes(source, options), options);
}

/** Reads a file or a stream whole. One over `maxBytes` is refused without being read. */
export async function readBytes(
  source: string | AsyncIterable<Uint8Array>,
  options: Pick<ReadTextOptions, "maxBytes" | "signal"> = {},
): Promise<Buffer> {
  const name = typeof source === "string" ? source : "the input";
  const { maxBytes = MAX_DOCUMENT_BYTES, signal } = options;
  const checkSize = (size: number): void => {
    signal?.throwIfAborted();
    if (size > maxBytes)
      throw new FeedError("file_too_large", `Cannot read ${name}: it is over the limit of ${maxBytes / 2 ** 20} MiB.`);
  };
  try {
    return await (typeof source === "string" ? readFile(source, checkSize) : collect(source, checkSize));
  } catch (cause) {
    if (cause instanceof FeedError || signal?.aborted) throw cause;
    throw new FeedError("unreadable_file", `Cannot read ${name}: ${describeFileFault(cause)}.`, { cause });
  }
}

async function readFile(path: string, checkSize: (size: number) => void): Promise<Buffer> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    checkSize(stats.size);
    // A pipe has no size to go by.
    return await (stats.isFile() ? file.readFile() : collect(file.createReadStream({ autoClose: false }), checkSize));
  } finally {
    await file.close();
  }
}

async function collect(stream: AsyncIterable<Uint8Array>, checkSize: (size: number) => void): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes UTF-8 atomically: a reader finds the old file or the new one, never a part. */
export async function writeText(path: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming a file over a device or a pipe would replace it.
    await (existing && !existing.isFile() ? writeFile(path, text) : writeFileAtomic(path, text));
  } catch (cause) {
    throw new FeedError("unwritable_file", `Cannot write ${path}: ${describeFileFault(cause)}.`, { cause });
  }
}
