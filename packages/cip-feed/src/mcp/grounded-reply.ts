import type { ReplyExtension } from "@cip/mcp";
import { z } from "zod";
import type { GroundedResult } from "../grounded/grounded-result.js";
import { forTheView, VIEW_META } from "./answer-view.js";
import { citedPartOf } from "./cited-part.js";
import { documentLink } from "./document-resource.js";
import type { DocumentShelf } from "./document-shelf.js";

const outputShape = {
  plain_answer: z.string().optional().describe("The answer without citation marks, for display or speech."),
  verification: z
    .object({
      passed: z.boolean(),
      grounding: z.string().describe('"open" when there was no data to check figures against.'),
      cited: z.array(z.string()),
      removed: z.number().describe("How many of the model's statements were withheld."),
    })
    .optional(),
  document_uri: z
    .string()
    .optional()
    .describe("The answer with its evidence: a resource, and a value for verify_answer."),
};

/** How many of the records behind a figure the view shows, where callers may see records. */
const RECEIPT_ROWS = 5;

/** Adds the verdict and the FEED document to a reply. What was withheld is only counted: it holds the wrong figures. */
export function groundedReply(shelf: DocumentShelf, allowRaw: boolean): ReplyExtension<GroundedResult> {
  return {
    outputShape,
    toolMeta: VIEW_META,
    runOptions: { receiptRows: allowRaw ? RECEIPT_ROWS : 0 },
    async extend({ content, structuredContent }, result, context) {
      const { passed, grounding, cited } = result.verification;
      const document = allowRaw ? result.document : citedPartOf(result.document, result.verification);
      const uri = await shelf.put({ markdown: document.render("md"), scaffoldId: result.scaffoldId }, context);
      return {
        content: [...content, documentLink(uri)],
        structuredContent: {
          ...structuredContent,
          plain_answer: result.plainContent,
          verification: { passed, grounding, cited, removed: result.removed.length },
          document_uri: uri,
        },
        _meta: forTheView(result),
      };
    },
  };
}
