import { counted } from "../../document/counted.js";
import type { Evidence } from "../../document/model.js";
import type { EvidenceInput } from "../../feed-document.js";
import { partOf, WEEKDAYS } from "../calendar.js";
import type { QueryInput } from "../query-input.js";
import type { QueryResult } from "../result/run-plan.js";
import { isBadCall, runQuery } from "../run-query.js";
import { asValue, blockLine, sizeOfBlock, sizeOfBlocks, sizeOfLine, thatFit } from "./block-lines.js";
import { catalogueLines, namedLines } from "./catalogue.js";
import { type Overview, overviewQueries, overviewWithin } from "./data-overview.js";
import { blocksWithin } from "./fit-result.js";
import type { RequestEvidence } from "./request-evidence.js";
import { searchOfDocument } from "./searchable.js";
import type { KeptResult } from "./session-state.js";
import type { OpeningOptions } from "./session-types.js";
import { proseLines } from "./supplied-document.js";

const DEFAULT_CHARACTERS = { withTools: 7000, withoutTools: 40_000 };
/** Room is rounded down to this, so that questions of different lengths get the same catalogue and overview. */
const ROOM_STEP = 500;
/** The most of the room that each part may take. What is kept for the question is free again if the data fits whole. */
const SHARES = { catalogue: 0.4, guidance: 0.2, forTheQuestion: 0.22, forTheQuestionWithoutTools: 0.6 };
/** Earlier results have room of their own, since a follow-up's messages hold the history as well. */
const EARLIER_CHARACTERS = 5000;
/** No record's line is shorter than this, so more rows than the room has such lines cannot be given whole. */
const SHORTEST_LINE = 12;
const HEADING_ROOM = 110;
const MOST_QUERIES = 8;

/** Lines that are written until the room is used up. */
class Text {
  readonly lines: string[] = [];
  /** The blocks that have their line. */
  readonly shown = new Set<Evidence>();
  left: number;

  constructor(room: number) {
    this.left = room;
  }

  /** The room for the lines below one more heading. */
  get room(): number {
    return this.left - HEADING_ROOM;
  }

  add(...lines: readonly string[]): void {
    this.lines.push(...lines);
    for (const line of lines) this.left -= sizeOfLine(line);
  }

  section(heading: string, lines: readonly string[]): void {
    if (lines.length > 0) this.add("", heading, ...lines);
  }

  blocks(heading: string, blocks: readonly Evidence[]): void {
    this.section(heading, [...new Set(blocks)].filter((block) => !this.shown.has(block)).map(blockLine));
    for (const block of blocks) this.shown.add(block);
  }
}

/** Writes what a model starts with: first what is the same for every question, then what this one calls for. */
export class Opening {
  /** What was put in the document, for a conversation to keep. */
  readonly results: KeptResult[] = [];
  readonly #request: RequestEvidence;
  readonly #queries: readonly QueryInput[];
  readonly #hasTools: boolean;
  readonly #text: Text;
  /** The part of the room that does not depend on the question's length. */
  readonly #steadyRoom: number;
  readonly #unsteadyRoom: number;
  #isWhole = true;

  constructor(request: RequestEvidence, { queries = [], maxCharacters, hasTools = true }: OpeningOptions) {
    const room = maxCharacters ?? DEFAULT_CHARACTERS[hasTools ? "withTools" : "withoutTools"];
    this.#request = request;
    this.#queries = queries.slice(0, MOST_QUERIES);
    this.#hasTools = hasTools;
    this.#unsteadyRoom = room > 4 * ROOM_STEP ? room % ROOM_STEP : 0;
    this.#steadyRoom = room - this.#unsteadyRoom;
    this.#text = new Text(this.#steadyRoom);
  }

  /** The date, the catalogue and the evidence that every question gets. */
  async writeCommonPart(): Promise<void> {
    const { today, options, catalogue, register, supplied } = this.#request;
    const text = this.#text;
    const weekday = WEEKDAYS[partOf(Date.parse(today), "weekday") - 1];
    text.add(`Today is ${weekday}, ${today}.${options.timeZone ? ` Times are in ${options.timeZone}.` : ""}`);
    text.section("Tables:", catalogueLines(catalogue, this.#steadyRoom * SHARES.catalogue));

    const guidance = thatFit(options.referenceBlocks ?? [], this.#steadyRoom * SHARES.guidance, sizeOfBlock);
    const reserved = guidance.length > 0 ? sizeOfBlocks(guidance) + HEADING_ROOM : 0;
    text.left -= reserved;
    if (supplied) this.#writeSupplied(text.room * (this.#request.data.tables.length > 0 ? 0.4 : 0.9));
    await this.#writeOverview();
    text.left += reserved + this.#unsteadyRoom;
    const references = register.add(options.referenceBlocks ?? []);
    text.blocks(
      "General guidance:",
      references.filter((_, at) => guidance.includes(options.referenceBlocks?.[at] as EvidenceInput)),
    );
  }

  /** The newest of the results that earlier turns left. */
  writeEarlier(results: readonly KeptResult[]): void {
    const text = this.#text;
    const { left } = text;
    const { evidence } = this.#request.document;
    const fitting = results
      .toReversed()
      .map(({ tool, blocks }) => blocks.slice(0, tool === "overview" ? undefined : 16));
    const ids = thatFit(
      fitting,
      EARLIER_CHARACTERS + (this.#request.options.data === undefined ? left : 0),
      sizeOfBlocks,
    )
      .reverse()
      .flat();
    text.blocks(
      "Results from earlier in this conversation:",
      ids.flatMap(({ id }) => evidence.find((block) => block.id === id) ?? []),
    );
    text.left = left;
  }

  /** The values, results and passages that the question calls for. Gives the whole text. */
  async writeQuestionPart(): Promise<string> {
    const { catalogue, passages } = this.#request;
    const text = this.#text;
    const unseenRoom = this.#hasTools ? 0 : Math.min(text.left / 2, 200 + 120 * catalogue.tables.length);
    text.left -= unseenRoom;
    if (!this.#isWhole) {
      text.section(
        "Values that the question may mean:",
        thatFit(namedLines(catalogue, text.lines.join()), text.room / 3, sizeOfLine),
      );
    }
    const queries = [...this.#queries, ...(this.#hasTools || this.#isWhole ? [] : this.#recordQueries())];
    await this.#writeResults(
      "Results of queries that may fit the question:",
      queries,
      text.room * (passages ? 0.65 : 1),
    );
    this.#writePassages();
    text.left += unseenRoom;
    if (!this.#hasTools) this.#writeUnseen();
    return text.lines.join("\n");
  }

  #writeSupplied(room: number): void {
    const { supplied, document, options } = this.#request;
    if (!supplied) return;
    const own = document.evidence.slice(0, supplied.document.evidence.length);
    const prose = thatFit(proseLines(supplied.document), Math.max(room / 4, room - sizeOfBlocks(own)), sizeOfLine);
    const left = room - prose.reduce((size, line) => size + sizeOfLine(line), 0);
    const found = sizeOfBlocks(own) <= left ? [] : searchOfDocument(document)(options.question ?? "", 20);
    const fitting = new Set(thatFit([...new Set([...found, ...own])], left, sizeOfBlock));
    const more = this.#hasTools ? "Search finds the others" : "You cannot see the others";
    const heading =
      fitting.size === own.length ? "Evidence:" : `Evidence, ${fitting.size} of ${own.length} blocks. ${more}:`;
    this.#text.blocks(
      heading,
      own.filter((block) => fitting.has(block)),
    );
    this.#text.add(...prose);
  }

  async #writeOverview(): Promise<void> {
    const { data, options, register, passages } = this.#request;
    const text = this.#text;
    const kept = this.#steadyRoom * SHARES[this.#hasTools ? "forTheQuestion" : "forTheQuestionWithoutTools"];
    const share = data.external.length > 0 ? 0.4 : 1;
    const within = (room: number): Promise<Overview> =>
      overviewWithin(Math.max(0, Math.floor(room * share)), data, options);
    const rows = data.inMemory.reduce((count, { rowCount }) => count + rowCount, 0);
    const generous = rows * SHORTEST_LINE <= text.room ? await within(text.room - (passages ? kept : 0)) : undefined;
    const overview = generous?.whole ? generous : await within(text.room - kept);
    const blocks = register.add(overview.blocks);
    this.#isWhole = overview.whole && data.external.length === 0;
    text.blocks(
      overview.whole ? "Evidence:" : "Evidence. Its totals cover all rows, but most records are not shown:",
      blocks,
    );
    if (data.isOpaque) this.results.push({ tool: "overview", blocks });
    const queries = data.external.flatMap(({ info }) => overviewQueries(info));
    await this.#writeResults("Overview of the tables:", queries, text.room - kept);
  }

  /** For a model that cannot ask: the newest rows behind each query, or else of the main table. */
  #recordQueries(): QueryInput[] {
    const { tables } = this.#request.catalogue;
    const filters =
      this.#queries.length > 0 ? this.#queries : tables.slice(0, 1).map(({ name }): QueryInput => ({ table: name }));
    return filters.map(({ table, where }) => {
      const date = (tables.find(({ name }) => name === table) ?? tables[0])?.dateColumn;
      return { table, where, order_by: date ? [`-${date}`] : [], limit: 100 };
    });
  }

  async #writeResults(heading: string, queries: readonly QueryInput[], room: number): Promise<void> {
    const { data, options, register } = this.#request;
    const run = (query: QueryInput): Promise<QueryResult[]> =>
      runQuery(data.tables, query, options).then(
        (result) => [result],
        (error: unknown) => (isBadCall(error) ? [] : Promise.reject(error)),
      );
    const results = (await Promise.all(queries.map(run))).flat();
    const shown: Evidence[] = [];
    for (const [at, result] of results.entries()) {
      const blocks = register.add(blocksWithin((room - sizeOfBlocks(shown)) / (results.length - at), result) ?? []);
      this.results.push({ tool: "query", input: blocks[0]?.provenance?.call?.input, blocks });
      shown.push(...blocks);
    }
    this.#text.blocks(heading, shown);
  }

  #writePassages(): void {
    const { passages, options, register, data } = this.#request;
    if (!passages) return;
    const { room } = this.#text;
    const isAllThereIs = !this.#hasTools || data.tables.length === 0;
    const all =
      isAllThereIs && passages.passages.length * SHORTEST_LINE <= room && sizeOfBlocks(passages.passages) <= room;
    const found = all
      ? passages.passages
      : passages.search(options.question ?? "", this.#hasTools ? (isAllThereIs ? 8 : 3) : 40);
    const blocks = register.add(thatFit(found, room, sizeOfBlock));
    this.results.push({ tool: "search", input: blocks.map(({ id }) => id), blocks });
    const others = this.#hasTools ? "Search finds others" : "You cannot see the others";
    this.#text.blocks(
      all ? "The documents:" : `Passages of the documents that may fit the question. ${others}:`,
      blocks,
    );
  }

  #writeUnseen(): void {
    const records = [...this.#text.shown].filter(({ provenance }) => provenance?.kind === "record");
    const lines = this.#request.catalogue.tables.flatMap(({ name, rows }) => {
      const seen = records.filter(({ type, provenance }) => type === "data" && provenance?.table === name).length;
      return this.#isWhole || seen >= rows
        ? []
        : `${asValue(name)}: you see at most ${seen} of its ${counted(rows, "row")}.`;
    });
    const heading =
      "Rows that you cannot see. Where the answer depends on them and no block above covers them, say so:";
    this.#text.section(heading, thatFit(lines, this.#text.room, sizeOfLine));
    if (lines.length > 0) {
      const message =
        "The model has no tools and the data does not fit its prompt, so it saw totals and only some of the records.";
      this.#request.warnings.push({ code: "evidence_truncated", message });
    }
  }
}
