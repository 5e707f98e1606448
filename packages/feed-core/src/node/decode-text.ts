import { isUtf8 } from "node:buffer";
import { FeedError } from "../errors.js";

/** How bytes become text. */
export interface DecodeOptions {
  /** Default: detected. */
  readonly encoding?: string;
  /** Told the name of a detected encoding that is not Unicode, since that is a guess. */
  readonly onEncoding?: (name: string) => void;
}

// With more candidates, a short Western file is often taken for another code page.
const includeEncodings = [
  "utf-8",
  "utf-16",
  "utf-16-le",
  "utf-16-be",
  "cp1252",
  "cp1250",
  "cp1251",
  "gb18030",
  "cp932",
];

/** Bytes as text, without a byte order mark. */
export async function decodeText(bytes: Uint8Array, { encoding, onEncoding }: DecodeOptions = {}): Promise<string> {
  // The libraries take longer to load than most commands take to run. A zero byte is a sign of UTF-16.
  if (encoding === undefined && isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { default: iconv } = await import("iconv-lite");
  const name = encoding ?? (await detectEncoding(bytes));
  if (encoding === undefined && !/^utf/i.test(name)) onEncoding?.(name);
  if (iconv.encodingExists(name)) return iconv.decode(bytes, name);
  throw new FeedError(
    "unknown_encoding",
    `Unknown encoding "${name}". Use a name such as utf-8, utf-16le or windows-1252.`,
  );
}

async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  return chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";
}
