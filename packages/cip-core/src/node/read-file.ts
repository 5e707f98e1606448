import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import type { ProblemList } from "../scaffold/problem.js";
import { MAX_FILE_BYTES, TOO_LARGE } from "../scaffold/yaml/limits.js";
import { parseTree } from "../scaffold/yaml/parse-tree.js";
import type { Tree } from "../scaffold/yaml/tree.js";

// With more candidates, a short Western file is often taken for another code page.
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** Reads a YAML file. Gives nothing where it reports an error. */
export async function readTree(file: string, problems: ProblemList): Promise<Tree | undefined> {
  try {
    if ((await stat(file)).size <= MAX_FILE_BYTES) return parseTree(await decode(await readFile(file)), problems);
    problems.error("file_too_large", TOO_LARGE, 1);
  } catch (error) {
    problems.error("unreadable_file", `The file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  return undefined;
}

async function decode(bytes: Buffer): Promise<string> {
  // Loading the two libraries takes longer than reading a usual folder.
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  const [{ default: iconv }, { chardet }] = await Promise.all([import("iconv-lite"), import("jschardet")]);
  return iconv.decode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_FILE_BYTES }).encoding ?? "utf8",
  );
}
