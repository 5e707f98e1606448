import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { FeedError } from "../errors.js";

// With more candidates, a short Western file is often taken for another code page.
const includeEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** Bytes as text, without a byte order mark. The encoding is detected unless it is named. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const name: string =
    encoding ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";
  if (iconv.encodingExists(name)) return iconv.decode(bytes, name);
  throw new FeedError(
    "unknown_encoding",
    `Unknown encoding "${name}". Use a name such as utf-8, utf-16le or windows-1252.`,
  );
}
