import { isUtf8 } from "node:buffer";
import { FeedError } from "../errors.js";

const SAMPLE_BYTES = 64 * 1024;

/** Bytes as text, without a byte order mark. The encoding is detected unless it is named. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<string> {
  // Loading the two libraries takes longer than the whole of a usual command.
  if (encoding === undefined && isUtf8(bytes)) return new TextDecoder().decode(bytes);
  const [{ default: iconv }, { detect }] = await Promise.all([import("iconv-lite"), import("chardet")]);
  const name: string = encoding ?? detect(sampleOf(bytes)) ?? "windows-1252";
  if (iconv.encodingExists(name)) return iconv.decode(bytes, name);
  throw new FeedError(
    "unknown_encoding",
    `Unknown encoding "${name}". Use a name such as utf-8, utf-16le or windows-1252.`,
  );
}

/** Detection is slow, and learns nothing from a long start of plain ASCII. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}
