import { BlockTracker, codeClosing, Passage, paragraphBreak, type Sentence, splitSentences } from "@cip-feed/text";
import type { TextUnit } from "../evaluator.js";
import { AdviceWatch } from "../help/after-halt.js";
import { MarkupFilter } from "../markup/markup-filter.js";
import type { Span } from "../rules/regex-engine.js";
import type { Review } from "./review.js";
import type { StartedEvaluator } from "./started-evaluator.js";

const UNITS: readonly TextUnit[] = ["sentence", "block", "answer"];

/** Makes a gate for text that an evaluator wrote. */
interface InnerText {
  /** Only evaluators of smaller units are asked. */
  readonly below: TextUnit;
  readonly released: string;
  /** Flags point here, since the text has no place of its own in the reply. */
  readonly span: Span;
}

/** Takes a reply's sentences and releases each unit once every check has passed it. */
export class Gate {
  /** All that was released. */
  content = "";
  /** It is given the sentences that come after a halt. */
  readonly afterHalt: AdviceWatch = new AdviceWatch();
  readonly #review: Review;
  readonly #inner: InnerText | undefined;
  readonly #panels: Readonly<Record<TextUnit, readonly StartedEvaluator[]>>;
  readonly #haltsBefore: number;
  readonly #blocks: BlockTracker | undefined;
  readonly #answer = new Passage();
  /** Markup goes before the checks, so that they read what a person will, and again after whatever they rewrote. */
  readonly #markup = { incoming: new MarkupFilter(), outgoing: new MarkupFilter() };
  #block = new Passage();
  #fresh = "";
  #closed = false;

  constructor(review: Review, inner?: InnerText) {
    const units = inner ? UNITS.slice(0, UNITS.indexOf(inner.below)) : UNITS;
    const panel = (unit: TextUnit): StartedEvaluator[] =>
      review.evaluators.filter(({ evaluator }) => evaluator.unit === unit && units.includes(unit));
    this.#review = review;
    this.#inner = inner;
    this.#panels = { sentence: panel("sentence"), block: panel("block"), answer: panel("answer") };
    this.#haltsBefore = review.halts;
    this.#blocks = this.#panels.block.length > 0 ? new BlockTracker() : undefined;
  }

  get halted(): boolean {
    return this.#review.halts > this.#haltsBefore;
  }

  /** Whether the reply has ended or was halted. */
  get closed(): boolean {
    return this.#closed;
  }

  /** The text that has passed the checks of sentences, whether it is released or waits for a larger unit. */
  get passed(): string {
    const held = this.#block.text === "" ? "" : this.#block.gap + this.#block.text;
    return (this.#answer.text === "" ? "" : this.#answer.gap + this.#answer.text) + held;
  }

  /** Takes the next sentence. Where it fails the statement check and `canRepair`, it is left out and the reason is returned. */
  async pass(sentence: Sentence, canRepair = false): Promise<string | undefined> {
    if (!this.#closed && this.#blocks?.endsBefore(sentence)) await this.#endBlock();
    if (this.halted) this.afterHalt.read(sentence);
    if (this.#closed) return undefined;
    const hasText = sentence.kind !== "end" && sentence.kind !== "blank";
    const fault = hasText && !this.halted ? await this.#admit(sentence, canRepair) : undefined;
    if (this.halted || sentence.kind === "end") {
      await this.#endBlock();
      await this.#endAnswer();
      this.#close(this.halted ? "" : sentence.gap);
    }
    return fault;
  }

  /** Takes these sentences, and returns the text that they set free. */
  async passAll(sentences: readonly Sentence[]): Promise<string> {
    for (const sentence of sentences) await this.pass(sentence);
    return this.take();
  }

  /** The text that was released since the last call. */
  take(): string {
    const text = this.#fresh;
    this.#fresh = "";
    return text;
  }

  /** Returns what the checks add after the reply, each as a paragraph that met the rules. */
  async finish(): Promise<string> {
    for (const started of this.#review.evaluators) {
      // Any paragraph after the reply closes its open code block, so the reply is judged as it would then stand.
      const verdict = await started.finish(this.content + codeClosing(this.content));
      if (verdict.action === "replace") await this.#append(verdict.text);
      if (verdict.action !== "block") continue;
      const rule = started.evaluator.name;
      this.#review.flags.push({ kind: "evaluator", rule, action: "flagged", reason: verdict.reason });
    }
    await this.#append(this.#review.statements?.finish?.(this.content) ?? "");
    return this.take();
  }

  async #append(paragraph: string): Promise<void> {
    const span = { start: this.#answer.end, end: this.#answer.end };
    const text = await this.#recheck(paragraph.trim(), { below: "sentence", released: "", span });
    if (text === "") return;
    this.#review.added.add(text);
    this.#release(paragraphBreak(this.content) + text);
  }

  async #admit(sentence: Sentence, canRepair: boolean): Promise<string | undefined> {
    const { gap, marker, start, kind } = sentence;
    const review = this.#review;
    const span = this.#inner?.span ?? { start, end: start + sentence.text.length };
    if (this.#inner && sentence.text === review.messages.redaction) return this.#keep(sentence, sentence.text);

    const resolved = review.statements && !this.#inner ? review.statements.resolve(sentence.text) : sentence.text;
    const inert = this.#markup.incoming.preview(gap + marker, resolved);
    if (inert !== resolved) review.flags.push({ kind: "markup", rule: "active markup", action: "replaced", span });
    const screened = review.screen(inert, start, this.#inner?.span);
    if (screened === undefined) return this.#keep(sentence, review.redaction(inert));
    const text = kind === "rule" ? screened : await this.#judge("sentence", screened, span);

    // What an evaluator makes of a sentence is checked by the gate that asked it.
    if (!review.statements || this.#inner?.below === "sentence" || kind === "rule") return this.#keep(sentence, text);
    const before = (this.#inner?.released ?? "") + this.passed + gap + marker;
    const verdict = await review.checkStatement(text, { before, kind, canRepair }, span, this.#inner !== undefined);
    return canRepair && verdict.reason !== undefined ? verdict.reason : this.#keep(sentence, verdict.text);
  }

  #keep(sentence: Sentence, text: string): undefined {
    const { text: original, start } = sentence;
    const span = { start: start - sentence.marker.length, end: start + original.length };
    const kept = text === "" && original !== "" ? undefined : text;
    const { gap, marker } = this.halted ? this.#layoutOfHalt(sentence) : sentence;
    this.#markup.incoming.push(gap + marker + text);
    if (this.#blocks) this.#block.put(span, gap, marker, kept);
    else this.#addToAnswer(span, gap, marker, kept);
  }

  /** A halt inside code closes the fence first, so that the redaction message is not taken for code. */
  #layoutOfHalt(sentence: Sentence): Pick<Sentence, "gap" | "marker"> {
    return codeClosing(this.passed) === "" ? sentence : { gap: paragraphBreak(this.passed), marker: "" };
  }

  async #endBlock(): Promise<void> {
    const block = this.#block;
    if (!block.started) return;
    this.#block = new Passage();
    const span = { start: block.start, end: block.end };
    this.#addToAnswer(span, block.gap, "", (await this.#judge("block", block.text, span)) || undefined);
  }

  #addToAnswer(span: Span, gap: string, marker: string, text: string | undefined): void {
    const added = this.#answer.put(span, gap, marker, text);
    if (this.#panels.answer.length === 0) this.#release(added);
  }

  async #endAnswer(): Promise<void> {
    if (this.#panels.answer.length === 0) return;
    const { gap, text, start, end } = this.#answer;
    const judged = await this.#judge("answer", text, { start, end });
    if (judged !== "") this.#release(gap + judged);
  }

  async #judge(unit: TextUnit, text: string, ownSpan: Span): Promise<string> {
    const panel = this.#panels[unit];
    if (panel.length === 0) return text;
    const span = this.#inner?.span ?? ownSpan;
    const released = unit === "answer" ? "" : (this.#inner?.released ?? "") + this.passed;
    const recheck = (rewritten: string): Promise<string> => this.#recheck(rewritten, { below: unit, released, span });
    return this.#review.judge(panel, { text, released, span }, recheck);
  }

  async #recheck(text: string, inner: InnerText): Promise<string> {
    if (text.trim() === "") return "";
    return new Gate(this.#review, inner).passAll(sentencesAround(text, this.#review));
  }

  #close(lastGap: string): void {
    const removed = this.#answer.endsInRemoval || (this.#answer.started && this.content === "");
    if (!removed) this.#release(lastGap);
    this.#closed = true;
  }

  #release(passed: string): void {
    const text = this.#markup.outgoing.push(passed);
    this.content += text;
    this.#fresh += text;
  }
}

/** The sentences of rewritten text. A redaction message in it is a sentence of its own, and is not judged. */
function sentencesAround(text: string, { rules, messages, added }: Review): Sentence[] {
  const message = messages.redaction;
  const parts = message !== "" && added.has(message) ? text.split(message) : [text];
  return parts.flatMap((part, index) =>
    splitSentences(part, rules.unfinished).map((sentence) =>
      sentence.kind === "end" && index < parts.length - 1 ? { ...sentence, kind: "prose", text: message } : sentence,
    ),
  );
}
