import { readFile, stat } from "node:fs/promises";
import type { ProblemList } from "../problem.js";
import { MAX_FILE_BYTES, parseTree, TOO_LARGE } from "./parse-tree.js";
import type { Tree } from "./tree.js";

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
  const [{ default: iconv }, { default: chardet }] = await Promise.all([import("iconv-lite"), import("chardet")]);
  return iconv.decode(bytes, chardet.detect(bytes) ?? "utf8");
}
