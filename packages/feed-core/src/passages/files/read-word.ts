import { unzipSync } from "fflate";
import mammoth from "mammoth";
import { FeedError } from "../../errors.js";
import type { NamedSource } from "../source.js";
import { readHtml } from "./read-html.js";

/** Word's XML is about ten times as long as its text, and is held in memory as a tree. */
const MAX_XML_BYTES = 32 * 2 ** 20;

/** A Word document as Markdown. It goes by way of HTML, since mammoth's own Markdown has no tables. */
export async function readWord(bytes: Buffer): Promise<NamedSource> {
  if (xmlSize(bytes) > MAX_XML_BYTES) {
    throw new FeedError("file_too_large", "its XML is over the limit of 32 MiB when unpacked. Split it.");
  }
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage, styleMap: ["p.Title => h1:fresh"] });
  return readHtml(value);
}

/** From the archive's directory, with nothing unpacked. */
function xmlSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }): boolean => {
      if (/\.(?:xml|rels)$/.test(name)) size += originalSize;
      return false;
    },
  });
  return size;
}
