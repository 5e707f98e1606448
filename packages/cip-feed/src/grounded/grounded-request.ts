import {
  type CIP,
  CipError,
  type CipResult,
  type CipWarning,
  type Grounder,
  type GrounderRequest,
  type PreparedRun,
  type RunOptions,
  type RunPlan,
} from "@cip/core";
import { EvidenceSession, type EvidenceSessionOptions, FeedDocument, FeedError, type VerifyOptions } from "@feed/core";
import { recordAnswer } from "../emission/record-answer.js";
import { domainTexts, guidanceBlocks } from "./domain-texts.js";
import { evidenceRules } from "./evidence-rules.js";
import { AnswerRecord } from "./gate/answer-record.js";
import { type ReaderView, type ReleasedFigure, readerView } from "./gate/reader-view.js";
import { StatementGate } from "./gate/statement-gate.js";
import { shifted } from "./gate/stretch.js";
import type { GroundedChunk, GroundedPreparedRun, GroundedResult, GroundedRunOptions } from "./grounded-result.js";
import { type Asked, contextFor } from "./question/asked.js";
import { isWorthSeeding, partsOf } from "./question/queries-for.js";
import { type Reading, readQuestion } from "./question/read-question.js";

/** What the question and the first evidence may take together, which leaves room for their labels within 8,000. */
const FIRST_MESSAGE = 7_700;
const LEAST_EVIDENCE = 4_000;

const DATA_TEXT_IGNORED: CipWarning = {
  code: "data_text_ignored",
  message:
    "dataText was ignored, since the model of a grounded answer reads the evidence. Pass dataContext or document.",
};
const KEEP_IGNORED: CipWarning = {
  code: "on_uncertain_ignored",
  message: 'onUncertain "keep" was ignored, since strict grounding releases only confirmed figures. Choose "standard".',
};

/** The data of conversations as it was read, by their `dataToken`. */
export type ReadData = WeakMap<object, { readonly settings: string; readonly data: unknown }>;

/** One request's grounding: what it hands to CIP, and what it gathers while CIP runs. */
export class GroundedRequest {
  readonly #cip: CIP;
  readonly #readData: ReadData;
  readonly #options: GroundedRunOptions;
  /** Unset when an escalation answers alone. */
  #asked: Asked | undefined;
  #gate: StatementGate | undefined;
  #domainTexts: readonly string[] = [];
  #marks: readonly string[] = [];
  #streamed = "";
  readonly #rows = new Map<string, Promise<ReleasedFigure["rows"]>>();

  constructor(cip: CIP, readData: ReadData, options: GroundedRunOptions) {
    if (options.dataContext instanceof FeedDocument) {
      throw new CipError("invalid_option", "dataContext is a FEED document. Pass it as the option `document` instead.");
    }
    this.#cip = cip;
    this.#readData = readData;
    this.#options = options;
  }

  /** The options for CIP, which refuses any that neither of us knows. */
  get runOptions(): RunOptions {
    const {
      aliases,
      columns,
      dataText,
      document,
      evidence,
      grounding,
      now,
      onUncertain,
      receiptRows,
      receiptWords,
      sources,
      takesTools,
      timeZone,
      ...rest
    } = this.#options;
    return {
      ...rest,
      grounder: (request) => this.#ground({ ...request, takesTools: takesTools ?? request.takesTools }),
    };
  }

  /** A chunk of the stream, with what a page needs to show it. */
  async chunk(text: string): Promise<GroundedChunk> {
    const from = this.#streamed.length;
    this.#streamed += text;
    return { type: "chunk", text, ...(await this.#view(this.#streamed, from)) };
  }

  completePrepared(prepared: PreparedRun): GroundedPreparedRun {
    return {
      ...prepared,
      ...this.#additions(prepared),
      verifyOptions: {
        ...this.#verifyOptions(prepared.input),
        exempt: prepared.disclaimers,
        exemptFiguresOf: this.#domainTexts,
      },
      document: this.#asked?.session.document,
    };
  }

  async complete(result: CipResult): Promise<GroundedResult> {
    const { content, addedTexts } = result.response;
    const evidence = this.#document();
    const record = this.#gate?.record ?? new AnswerRecord(evidence, this.#verifyOptions(result.input));
    const verification = record.close(content);
    // The record has the places of the marks. As passages they would be cut out, and break up their lists.
    const exempt = addedTexts.filter((text) => !this.#marks.includes(text));
    const { plainText, figures, gaps } = await this.#view(content);
    return {
      ...result,
      ...this.#additions(result),
      verification,
      removed: record.statements.flatMap(({ draft }) => draft.removed ?? []),
      document: recordAnswer({
        result,
        evidence,
        options: { ...record.options, ...(exempt.length > 0 && { exempt }) },
        citedText: content,
        statements: verification.statements,
        gaps: record.statements.flatMap(({ start, draft }) => shifted(draft.gaps, start)),
      }),
      plainContent: plainText,
      figures,
      unchecked: figures.filter(({ checked }) => !checked),
      gaps,
    };
  }

  async #ground(request: GrounderRequest): Promise<Grounder> {
    const { input, messages, takesTools } = request;
    const { evidence, instructions, onUncertain } = this.#options;
    this.#asked ??= await this.#ask(request);
    const { session, parts, reading } = this.#asked;
    const tools = takesTools ? session.tools : [];
    const room = Math.max(LEAST_EVIDENCE, FIRST_MESSAGE - JSON.stringify(input).length);
    this.#domainTexts = domainTexts(request, instructions);
    this.#marks = [messages.withheld, messages.redaction];
    const options = { ...this.#verifyOptions(input), exemptFiguresOf: this.#domainTexts };
    return {
      instructions: evidenceRules({ grounding: session.document.grounding, tools: tools.map(({ name }) => name) }),
      dataText: await session.opening({
        queries:
          reading && isWorthSeeding(reading, session.catalogue, takesTools) ? parts.map(({ query }) => query) : [],
        maxCharacters: evidence?.maxCharacters ?? (takesTools ? room : undefined),
        hasTools: takesTools,
      }),
      tools,
      context: contextFor(this.#asked),
      record: ({ name, input: given }, result) => session.addToolResult(name, given, result),
      startCheck: () => {
        this.#gate = new StatementGate({ document: session.document, options, messages, onUncertain });
        return this.#gate;
      },
    };
  }

  async #ask(request: GrounderRequest): Promise<Asked> {
    const { input: question, scaffold, signal } = request;
    const session = await this.open({
      question,
      referenceBlocks: guidanceBlocks(scaffold),
      title: scaffold.displayName,
      signal,
    });
    const earlier = (this.#options.runnerState as { reading?: Reading } | null | undefined)?.reading;
    const reading = readQuestion(
      request.input,
      session.catalogue,
      session.today,
      earlier,
      this.#options.evidence?.title,
    );
    const table = session.catalogue.tables.find(({ name }) => name === reading?.table);
    return { question: request.input, session, reading, parts: reading && table ? partsOf(reading, table) : [] };
  }

  /** The request's evidence, with the settings that its options do not give. */
  async open(settled: EvidenceSessionOptions): Promise<EvidenceSession> {
    const {
      dataContext,
      dataToken,
      evidence,
      columns,
      runnerState,
      sources,
      document,
      now,
      timeZone,
      locale,
      grounding,
    } = this.#options;
    const dataOptions = { ...evidence, ...(columns && { columns }) };
    const settings = JSON.stringify([dataOptions, locale]);
    const known = dataToken && this.#readData.get(dataToken);
    try {
      const session = await EvidenceSession.open({
        signal: this.#options.signal,
        ...settled,
        data: dataToken === null ? null : known?.settings === settings ? known.data : dataContext,
        dataOptions,
        sources,
        document,
        now,
        timeZone,
        locale,
        privateFields: this.#cip.privateFields,
        maskCell: this.#cip.maskPersonalData,
        state: runnerState,
        title: evidence?.title ?? document?.title ?? settled.title,
        grounding,
      });
      if (dataToken) this.#readData.set(dataToken, { settings, data: session.data });
      return session;
    } catch (error) {
      // Programs catch this one as a CipError, like that of the conversation around it.
      if (error instanceof FeedError && error.code === "unknown_state_version")
        throw new CipError(error.code, error.message);
      throw error;
    }
  }

  #document(): FeedDocument {
    return this.#asked?.session.document ?? new FeedDocument({ title: "Answer", grounding: this.#options.grounding });
  }

  async #view(answer: string, from?: number): Promise<ReaderView> {
    const { locale, receiptWords: words, receiptRows = 0 } = this.#options;
    const statements = this.#gate?.record.statements ?? [];
    const view = readerView({ answer, statements, document: this.#document(), receipts: { locale, words } }, from);
    const session = this.#asked?.session;
    if (!session || receiptRows === 0) return view;
    const withRows = async (figure: ReleasedFigure): Promise<ReleasedFigure> => {
      const [id, other] = new Set(figure.sources.map((source) => source.id));
      if (!id || other) return figure;
      if (!this.#rows.has(id)) this.#rows.set(id, session.rowsOf(id, receiptRows));
      return { ...figure, rows: await this.#rows.get(id) };
    };
    return { ...view, figures: await Promise.all(view.figures.map(withRows)) };
  }

  #verifyOptions(question: string): VerifyOptions {
    const { aliases, locale } = this.#options;
    const today = this.#asked?.session.today;
    return { question, ...(today && { today }), ...(aliases && { aliases }), ...(locale && { locale }) };
  }

  #additions({ warnings }: RunPlan): { warnings: CipWarning[]; runnerState: unknown } {
    const { dataText, onUncertain, runnerState } = this.#options;
    if (!this.#asked) return { warnings: [...warnings], runnerState };
    const { session, reading } = this.#asked;
    const ignored = [
      dataText !== undefined && DATA_TEXT_IGNORED,
      onUncertain === "keep" && session.document.grounding === "strict" && KEEP_IGNORED,
    ].filter((warning) => warning !== false);
    return {
      warnings: [...warnings, ...ignored, ...session.warnings],
      runnerState: { ...(session.state() as object), ...(reading && { reading }) },
    };
  }
}
