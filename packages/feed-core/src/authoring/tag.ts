import { GROUNDINGS } from "../document/grounding.js";
import { requiredChoice } from "../document/inputs.js";
import { isTooLarge, TOO_LARGE } from "../document/limits.js";
import { quote } from "../document/quote.js";
import { FeedError, type FeedWarning } from "../errors.js";
import type { FeedDocument } from "../feed-document.js";
import { figuresMissingFrom } from "../verify/source-checks.js";
import { type BuildOptions, build } from "./build.js";
import { AUTHORING_PROMPT } from "./prompt.js";
import { FEED_JSON_SCHEMA } from "./schema.js";

/** What `tag` asks of a model. */
export interface TagRequest {
  readonly system: string;
  /** The source text. */
  readonly prompt: string;
  /** The JSON Schema of the reply, for a model with structured output. */
  readonly schema: Readonly<Record<string, unknown>>;
  readonly signal?: AbortSignal;
}

/** Settings of `tag`. */
export interface TagOptions extends BuildOptions {
  /** Calls any model and gives the text of its reply. */
  readonly generate: (request: TagRequest) => Promise<string> | string;
  readonly signal?: AbortSignal;
}

/** A tagged document, and what to look at before trusting it. */
export interface TagResult {
  readonly document: FeedDocument;
  /** Figures in the evidence that the source text lacks. The model may have invented, miscopied or computed them. */
  readonly missingFigures: readonly { readonly id: string; readonly field: string; readonly text: string }[];
  /** Those of `build`, and a `figure_not_in_source` for each missing figure. */
  readonly warnings: readonly FeedWarning[];
}

/** Turns a plain document into FEED through any model, and checks the extracted figures against the text. */
export async function tag(text: string, { generate, signal, onWarning, ...options }: TagOptions): Promise<TagResult> {
  if (text.trim() === "") throw new FeedError("empty_source", "The text to tag is empty.");
  if (isTooLarge(text)) throw new FeedError("document_too_large", TOO_LARGE);
  // A slip here should not cost a model call.
  requiredChoice(GROUNDINGS, options.grounding ?? "strict", "grounding");
  signal?.throwIfAborted();
  const reply = await generate({ system: AUTHORING_PROMPT, prompt: text, schema: FEED_JSON_SCHEMA, signal });
  signal?.throwIfAborted();

  const warnings: FeedWarning[] = [];
  const document = buildFromReply(reply, { ...options, onWarning: (warning) => warnings.push(warning) });
  if (document.evidence.length === 0)
    warnings.push({ code: "no_evidence", message: "The model found no evidence in the text." });
  const missingFigures = figuresMissingFrom(text, document.evidence);
  for (const { id, field, text: figure } of missingFigures) {
    warnings.push({
      code: "figure_not_in_source",
      message: `${id}, ${quote(field)}: ${quote(figure)} is not in the source text.`,
    });
  }
  for (const warning of warnings) onWarning?.(warning);
  return { document, missingFigures, warnings };
}

function buildFromReply(reply: string, options: BuildOptions): FeedDocument {
  try {
    return build(reply, options);
  } catch (cause) {
    if (!(cause instanceof FeedError)) throw cause;
    throw new FeedError("invalid_reply", `The model's reply is not a FEED document. ${cause.message}`, { cause });
  }
}
