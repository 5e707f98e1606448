import { detect } from "chardet";
import iconv from "iconv-lite";
import { FeedError } from "../errors.js";

/** Bytes as text, without a byte order mark. The encoding is detected unless it is named. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const name: string = encoding ?? detect(bytes) ?? "utf-8";
  if (iconv.encodingExists(name)) return iconv.decode(bytes, name);
  throw new FeedError(
    "unknown_encoding",
    `Unknown encoding "${name}". Use a name such as utf-8, utf-16le or windows-1252.`,
  );
}
