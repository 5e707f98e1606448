/** Of each kind in one document, since an id has four digits. */
export const MAX_BLOCKS = 9999;
export const MAX_DOCUMENT_BYTES = 32 * 1024 * 1024;

export const TOO_LARGE = "The document is over the limit of 32 MiB. Split it into several.";
export const TOO_MANY_BLOCKS = "A document holds at most 9,999 blocks of each kind. Split it into several.";

/** Whether the text takes more than the limit as UTF-8. */
export function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need not be encoded to know.
  if (text.length * 3 <= MAX_DOCUMENT_BYTES) return false;
  return text.length > MAX_DOCUMENT_BYTES || new TextEncoder().encode(text).length > MAX_DOCUMENT_BYTES;
}
