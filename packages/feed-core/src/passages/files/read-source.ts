import { basename, extname } from "node:path";
import { FeedError, type FeedWarning } from "../../errors.js";
import { decodeText } from "../../node/decode-text.js";
import { readBytes } from "../../node/text-files.js";
import type { NamedSource } from "../source.js";

/** Settings of `readSource`. */
export interface ReadSourceOptions {
  /** Of Markdown, text or HTML. Default: detected. */
  readonly encoding?: string;
  /** Told of a PDF's pages that have no text, and so were not read. */
  readonly onWarning?: (warning: FeedWarning) => void;
  readonly signal?: AbortSignal;
}

const MAX_FILE_BYTES = 64 * 2 ** 20;
const SIGNATURES = { pdf: "%PDF-", zip: "PK\x03\x04", compound: "\xd0\xcf\x11\xe0", rtf: "{\\rtf" } as const;
const OTHER_FORMAT = "Save it as Markdown, text, HTML, PDF or .docx.";

/**
 * Reads a Markdown, text, HTML, PDF or Word file, or a stream of one, for `evidenceFromSources`. The source's id is
 * the file's name, and its title is the file's own if it has one.
 *
 * @throws FeedError `unreadable_file`, `file_too_large`, `scanned_pdf`, `encrypted_file`, `unreadable_source`.
 */
export async function readSource(
  path: string | AsyncIterable<Uint8Array>,
  options: ReadSourceOptions = {},
): Promise<NamedSource> {
  const name = typeof path === "string" ? path : "the input";
  const bytes = await readBytes(path, { maxBytes: MAX_FILE_BYTES, signal: options.signal });
  try {
    const { text, title } = await contentOf(bytes, name, options);
    if (text.trim() === "") throw new FeedError("unreadable_source", "it has no text.");
    return { text, ...(typeof path === "string" && { id: basename(path) }), ...(title && { title }) };
  } catch (cause) {
    options.signal?.throwIfAborted();
    const known = cause instanceof FeedError ? cause : undefined;
    const reason = known?.message ?? `it is damaged, or not what its name says. ${OTHER_FORMAT}`;
    throw new FeedError(known?.code ?? "unreadable_source", `Cannot read ${name}: ${reason}`, { cause });
  }
}

async function contentOf(bytes: Buffer, name: string, options: ReadSourceOptions): Promise<NamedSource> {
  const extension = extname(name).toLowerCase();
  const head = bytes.toString("latin1", 0, 8);
  if (head.startsWith(SIGNATURES.pdf) || extension === ".pdf") {
    return (await import("./read-pdf.js")).readPdf(bytes, name, options);
  }
  if (head.startsWith(SIGNATURES.compound)) {
    const message = "it has a password, or is in the format of Word 2003. Save it as .docx without a password.";
    throw new FeedError(extension === ".docx" ? "encrypted_file" : "unreadable_source", message);
  }
  if (head.startsWith(SIGNATURES.zip) || extension === ".docx") return (await import("./read-word.js")).readWord(bytes);
  const text = await decodeText(bytes, options);
  if (text.includes("\0") || head.startsWith(SIGNATURES.rtf)) {
    throw new FeedError("unreadable_source", `it is not plain text. ${OTHER_FORMAT}`);
  }
  const isHtml = /^\.x?html?$/.test(extension) || /^\s*<(?:!doctype html|html)\b/i.test(text.slice(0, 1000));
  if (isHtml) return (await import("./read-html.js")).readHtml(text);
  return { text, title: /^#[^\S\n]+(.{1,200})$/m.exec(text.slice(0, 2000))?.[1]?.trim() };
}
