import type { Evidence } from "../../document/model.js";
import type { FeedWarning } from "../../errors.js";
import type { EvidenceInput, FeedDocument } from "../../feed-document.js";
import type { Source } from "../../passages/source.js";
import type { Catalogue } from "../catalogue-types.js";
import { calculate } from "../formulas/calculate.js";
import { queryError } from "../plan/fields.js";
import { MAX_LIMIT } from "../plan/read-input.js";
import { MAX_HEADS } from "../result/result-blocks.js";
import { isBadCall, runQuery } from "../run-query.js";
import { blockLines, idsOfLines, sizeOfBlock, sizeOfBlocks, thatFit } from "./block-lines.js";
import { rememberResults, restore, resultsThatHold } from "./earlier-results.js";
import { blocksWithin } from "./fit-result.js";
import { Opening } from "./opening.js";
import { type RequestEvidence, readRequest } from "./request-evidence.js";
import { rowsBehind } from "./rows-of-block.js";
import { indexOfSources, searchOfDocument } from "./searchable.js";
import { type KeptResult, resultsToKeep, type SessionState, STATE_VERSION } from "./session-state.js";
import type {
  CallContext,
  EvidenceSessionOptions,
  EvidenceTool,
  OpeningOptions,
  QueryOutcome,
  RecordedCall,
} from "./session-types.js";
import { EVIDENCE_TOOLS } from "./tool-definitions.js";
import { readFormulas, readSearch } from "./tool-inputs.js";
import { blocksOfToolResult } from "./tool-result.js";

const DEFAULT_CALLS = 24;
const DEFAULT_RESULT_CHARACTERS = 60_000;
/** One result may not use up the room of all the calls after it. */
const CHARACTERS_OF_ONE_RESULT = 30_000;
/** A supplied document of more than this may not be shown whole, so it can be searched. */
const ALWAYS_SHOWN_CHARACTERS = 1000;
const PASSAGES_FOUND = 6;
const PASSAGES_ADDED = 40;
const ANSWER_NOW = "Answer with the evidence that you have, and say what you could not find out.";

const EVIDENCE_FULL: FeedWarning = {
  code: "evidence_full",
  message: "The document has 9,999 blocks, which is all that the format allows, so some evidence was left out.",
};

/** What a call added, and anything more that the model should know of it. */
interface Answered extends KeptResult {
  readonly remark?: string;
}

/**
 * The evidence of one request: what a model starts with, the tools that add to it, and the document of it all.
 * The same data and calls give the same ids.
 */
export class EvidenceSession {
  /** As an ISO date. */
  readonly today: string;
  readonly catalogue: Catalogue;
  /** Every block so far. It only grows. */
  readonly document: FeedDocument;
  /** The data once read. Given as `data` to a later session, it is not read again. */
  readonly data: unknown;
  /** `query` where there are tables, `calculate`, and `search` where there are sources. */
  readonly tools: readonly EvidenceTool[];
  readonly #request: RequestEvidence;
  readonly #calls: Answered[] = [];
  /** From earlier turns: those that are in the document, and the calculations that wait for the overview. */
  readonly #earlier: KeptResult[];
  #waiting: KeptResult[];
  #ofOpening: KeptResult[] = [];
  #callsLeft: number;
  #charactersLeft: number;
  #lastCommit: Promise<unknown> = Promise.resolve();

  private constructor(request: RequestEvidence, earlier: KeptResult[]) {
    const { options, data, passages, supplied } = request;
    this.#request = request;
    this.today = request.today;
    this.catalogue = request.catalogue;
    this.document = request.document;
    this.data = options.data === undefined ? undefined : data.handle;
    this.#earlier = options.shown ? earlier : restore(earlier, request);
    this.#waiting = earlier.filter((result) => result.tool === "calculate" && !this.#earlier.includes(result));
    this.#callsLeft = options.maxCalls ?? DEFAULT_CALLS;
    this.#charactersLeft = options.maxResultCharacters ?? DEFAULT_RESULT_CHARACTERS;

    const canSearch =
      passages !== undefined || sizeOfBlocks(supplied?.document.evidence ?? []) > ALWAYS_SHOWN_CHARACTERS;
    const answers = {
      query: data.tables.length > 0 && ((input: unknown, call: CallContext) => this.#query(input, call)),
      calculate: (input: unknown, call: CallContext) => this.#calculate(input, call),
      search: canSearch && ((input: unknown, call: CallContext) => this.#search(input, call)),
    };
    this.tools = (["query", "calculate", "search"] as const).flatMap((name): EvidenceTool[] => {
      const answer = answers[name];
      if (!answer) return [];
      const run: EvidenceTool["run"] = (input, call = {}) => this.#forModel(() => answer(input, call));
      return [{ name, ...EVIDENCE_TOOLS[name], run }];
    });
  }

  /**
   * Reads a request's data and sources, and takes over what still holds of earlier turns.
   *
   * @throws FeedError `invalid_option`, `unknown_state_version`, or what reading the data throws.
   */
  static async open(options: EvidenceSessionOptions): Promise<EvidenceSession> {
    const request = await readRequest(options);
    return new EvidenceSession(request, options.shown ? [...request.earlier.results] : await resultsThatHold(request));
  }

  /** The calls that were answered, in order. */
  get calls(): readonly RecordedCall[] {
    return this.#calls.map(({ tool, input, blocks }) => ({ tool, input, blocks }));
  }

  get warnings(): readonly FeedWarning[] {
    const { warnings, register } = this.#request;
    return register.isFull ? [...warnings, EVIDENCE_FULL] : warnings;
  }

  /** Adds the first evidence, and gives the text that a model starts with. Called again, it keeps every id. */
  async opening(options: OpeningOptions = {}): Promise<string> {
    const opening = new Opening(this.#request, options);
    await opening.writeCommonPart();
    this.#earlier.push(...restore(this.#waiting, this.#request));
    this.#waiting = [];
    opening.writeEarlier(this.#earlier);
    const text = await opening.writeQuestionPart();
    this.#ofOpening = opening.results;
    return text;
  }

  /** Runs a query as the tool does, and gives its blocks. A call that was made before adds none. */
  async query(input: unknown): Promise<QueryOutcome> {
    try {
      const { blocks } = await this.#query(input, {});
      const isHead = ({ provenance }: Evidence): boolean => provenance?.kind === "head";
      return { heads: blocks.filter(isHead), rows: blocks.filter((block) => !isHead(block)) };
    } catch (error) {
      if (isBadCall(error)) return { error: error.message };
      throw error;
    }
  }

  /**
   * Makes evidence of what the user's own tool gave, and gives the text for the model. Pass the promise of a result
   * when the tool is called, and ids follow the order of the calls.
   */
  async addToolResult(tool: string, input: unknown, result: unknown): Promise<string> {
    const answered = await this.#inOrder(Promise.resolve(result), async (value) => {
      const room = this.#room();
      const { blocks, isWhole } = await blocksOfToolResult({ tool, input, result: value }, room, this.#request.options);
      const cut = `The result is too long to show whole. Totals cover all of it.${room < 1000 ? ` ${ANSWER_NOW}` : ""}`;
      const remark = isWhole ? (blocks.length === 0 ? "The tool gave no values." : undefined) : cut;
      return { tool, isOwnTool: true, input, blocks: this.#add(blocks), remark };
    });
    return textOf(answered);
  }

  /** Makes evidence of more documents: all of their passages, or those that best fit the question. Gives their lines. */
  addSources(sources: readonly Source[], question: string): string {
    const index = indexOfSources(sources);
    const found =
      sizeOfBlocks(index.passages) <= this.#room() ? index.passages : index.search(question, PASSAGES_ADDED);
    return blockLines(this.#add(thatFit(found, this.#room(), sizeOfBlock)));
  }

  /** Keeps the ids in what a tool gave in another session from being given to other blocks. */
  reserveIds(earlierText: string): void {
    this.#request.register.reserve(idsOfLines(earlierText));
  }

  /** The newest records that a block was worked out from. They do not become evidence. */
  async rowsOf(id: string, limit: number): Promise<readonly Readonly<Record<string, string>>[]> {
    const { evidence } = this.document;
    const { data, options } = this.#request;
    const block = evidence.find((candidate) => candidate.id === id);
    const { kind, table: name, result, call } = block?.provenance ?? {};
    if (block && kind === "record") return [block.fields];
    const table = data.tables.find(({ info }) => info.name === name);
    if (!block || !table || (kind !== "head" && kind !== "group") || (call && call.tool !== "query")) return [];
    const head = evidence.find(({ provenance }) => provenance?.call && provenance.result === result);
    try {
      return await rowsBehind(block, head, table, { ...options, limit: Math.min(limit, MAX_LIMIT) });
    } catch (error) {
      // A block of a supplied document may be of another table with the same name.
      if (isBadCall(error)) return [];
      throw error;
    }
  }

  /** What the next turn needs, as JSON: ids and results, and no rows. */
  state(): unknown {
    const { register, supplied, today } = this.#request;
    const calls = this.#calls.map(({ remark, ...result }) => result);
    const state: SessionState = {
      version: STATE_VERSION,
      today,
      ...register.known(),
      results: resultsToKeep([...this.#earlier, ...this.#ofOpening, ...calls]),
      ...(supplied && {
        supplied: { markdown: supplied.document.render("md"), dataFingerprint: supplied.dataFingerprint },
      }),
    };
    rememberResults(state.results, this.#request);
    return state;
  }

  async #forModel(answer: () => Promise<Answered>): Promise<string> {
    if (this.#callsLeft-- <= 0) return `No more calls can be made for this question. ${ANSWER_NOW}`;
    try {
      return textOf(await answer());
    } catch (error) {
      if (isBadCall(error)) return `Error: ${error.message}`;
      throw error;
    }
  }

  #query(input: unknown, { signal, earlierText }: CallContext): Promise<Answered> {
    const { data, options } = this.#request;
    const running = runQuery(data.tables, input, { timeZone: options.timeZone, signal: signal ?? options.signal });
    return this.#inOrder(running, (result) => {
      const blocks = blocksWithin(this.#room(), result);
      if (!blocks) throw queryError(`There is no room for this result. ${ANSWER_NOW}`);
      const dividers = result.plan.dividers.map(({ name }) => name).join(" and ");
      const cut = `Only ${MAX_HEADS} of the ${result.parts.length} values of ${dividers} are shown. Filter on it for others.`;
      const remark = result.parts.length > MAX_HEADS ? cut : undefined;
      const added = this.#add(this.#withIdsOf(earlierText, blocks) ?? blocks);
      return { tool: "query", input: blocks[0]?.provenance.call?.input, blocks: added, remark };
    });
  }

  #calculate(given: unknown, { question, earlierText }: CallContext): Promise<Answered> {
    return this.#inOrder(Promise.resolve(given), () => {
      const input = { formulas: readFormulas(given) };
      const { document, today, options } = this.#request;
      const block = calculate(input.formulas, { document, today, question: question ?? options.question });
      const provenance = { ...block.provenance, call: { tool: "calculate" } };
      const blocks: EvidenceInput[] = [{ ...block, confidence: "high", provenance }];
      const same = this.#withIdsOf(earlierText, blocks);
      // The ids in its formulas may have come to mean something else.
      if (earlierText !== undefined && !same) throw queryError("The evidence has changed since this calculation.");
      return { tool: "calculate", input, blocks: this.#add(same ?? blocks) };
    });
  }

  #search(given: unknown, { earlierText }: CallContext): Promise<Answered> {
    return this.#inOrder(Promise.resolve(given), () => {
      const input = { text: readSearch(given) };
      const { passages, supplied } = this.#request;
      const inSources = (passages?.search(input.text, PASSAGES_FOUND) ?? []).map((passage) => ({
        ...passage,
        provenance: { ...passage.provenance, call: { tool: "search", input } },
      }));
      const inDocument = supplied ? searchOfDocument(supplied.document)(input.text, 2 * PASSAGES_FOUND) : [];
      const fitting = thatFit(inSources, this.#room(), sizeOfBlock);
      const blocks = this.#add(this.#withIdsOf(earlierText, fitting) ?? fitting);
      const others = thatFit(inDocument, this.#room(), sizeOfBlock);
      this.#charactersLeft -= sizeOfBlocks(others);
      const none =
        inSources.length + inDocument.length > 0
          ? `There is no room for more passages. ${ANSWER_NOW}`
          : "No passage has these words. Try others, in the language of the documents.";
      return {
        tool: "search",
        input,
        blocks: [...blocks, ...others],
        remark: blocks.length + others.length === 0 ? none : undefined,
      };
    });
  }

  /** Calls run together, but each adds its blocks only after the calls before it have. */
  #inOrder<Value>(work: Promise<Value>, commit: (value: Value) => Answered | Promise<Answered>): Promise<Answered> {
    const before = this.#lastCommit;
    const done = Promise.all([work, before]).then(async ([value]) => {
      const answered = await commit(value);
      this.#calls.push(answered);
      return answered;
    });
    this.#lastCommit = Promise.allSettled([before, done]).then(() => undefined);
    return done;
  }

  /** The blocks under the ids of an earlier text, if they would give that text again and the ids are free. */
  #withIdsOf(earlierText: string | undefined, blocks: readonly EvidenceInput[]): Evidence[] | undefined {
    const ids = idsOfLines(earlierText ?? "");
    if (ids.length !== blocks.length) return undefined;
    const named = blocks.map((block, at) => ({ ...block, id: ids[at] }) as Evidence);
    const isSame = `${earlierText}\n`.startsWith(`${blockLines(named)}\n`);
    return isSame && this.#request.register.canRestore(named) ? named : undefined;
  }

  #room(): number {
    return Math.max(0, Math.min(this.#charactersLeft, CHARACTERS_OF_ONE_RESULT));
  }

  #add(blocks: readonly EvidenceInput[]): Evidence[] {
    this.#charactersLeft -= sizeOfBlocks(blocks);
    return this.#request.register.add(blocks);
  }
}

function textOf({ blocks, remark }: Answered): string {
  return [blockLines(blocks), remark].filter(Boolean).join("\n");
}
