import { getDocumentProxy } from "unpdf";
import { FeedError, type FeedWarning } from "../../errors.js";
import type { NamedSource } from "../source.js";

/** A run of text as PDF.js gives it. `transform` ends in its position. */
interface TextRun {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
}

const MAX_PAGES = 2000;
/** Gaps in multiples of the type's size: a space is about a quarter of it, and lines are about 1.2 apart. */
const GAP = { word: 0.15, column: 1, line: 0.7, paragraph: 1.7 } as const;
const SHOWN_PAGES = 10;

/** The text of a PDF, with a form feed between pages and a tab between the cells of a row. */
export async function readPdf(
  bytes: Uint8Array,
  name: string,
  { signal, onWarning }: { readonly signal?: AbortSignal; readonly onWarning?: (warning: FeedWarning) => void },
): Promise<NamedSource> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((cause: Error) => {
    if (cause.name !== "PasswordException") throw cause;
    throw new FeedError("encrypted_file", "it is encrypted. Save a copy without the password.", { cause });
  });
  try {
    if (pdf.numPages > MAX_PAGES) {
      throw new FeedError("file_too_large", `it has ${pdf.numPages} pages, over the limit of ${MAX_PAGES}. Split it.`);
    }
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      signal?.throwIfAborted();
      const page = await pdf.getPage(number);
      pages.push(textOf((await page.getTextContent()).items.filter((item) => "str" in item)));
      page.cleanup();
    }
    const empty = pages.flatMap((text, index) => (text === "" ? [index + 1] : []));
    if (empty.length === pages.length) {
      throw new FeedError("scanned_pdf", "its pages have no text, as a scan's do not. Run OCR on it first.");
    }
    if (empty.length > 0) {
      const listed = empty.slice(0, SHOWN_PAGES).join(", ") + (empty.length > SHOWN_PAGES ? ", …" : "");
      const message = `${name}: these pages have no text and were not read: ${listed}. If they are scans, run OCR.`;
      onWarning?.({ code: "pages_without_text", message });
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    return { text: pages.join("\f"), title: typeof Title === "string" ? Title.trim() : undefined };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function textOf(runs: readonly TextRun[]): string {
  const filled = runs.filter(({ str }) => str.trim() !== "");
  const texts = filled.map((run, index) => {
    const last = filled[index - 1];
    const gap = separator(last, run);
    return last && !/[\n\t]/.test(gap) && isFootnoteMark(last, run) ? `[^${run.str}]` : gap + run.str;
  });
  return texts.join("");
}

/** A number in smaller type that is raised above the line. It must not become a digit of the figure before it. */
function isFootnoteMark(last: TextRun, next: TextRun): boolean {
  return /^\d{1,2}$/.test(next.str) && next.height < last.height && (next.transform[5] ?? 0) > (last.transform[5] ?? 0);
}

function separator(last: TextRun | undefined, next: TextRun): string {
  if (!last) return "";
  const [lastX = 0, lastY = 0] = last.transform.slice(4);
  const [x = 0, y = 0] = next.transform.slice(4);
  const size = Math.max(last.height, next.height);
  const drop = Math.abs(lastY - y) / size;
  const isOtherSize = Math.abs(last.height - next.height) > size / 10;
  if (drop > GAP.line) return (drop > GAP.paragraph || isOtherSize) && /^\p{Lu}/u.test(next.str) ? "\n\n" : "\n";
  const gap = Math.abs(x - lastX - last.width) / size;
  return gap > GAP.column ? "\t" : gap > GAP.word ? " " : "";
}
