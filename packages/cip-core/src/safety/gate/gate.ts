import { BlockTracker, codeClosing, Passage, paragraphBreak, type Sentence, splitSentences } from "@cip-feed/text";
import type { TextUnit } from "../evaluator.js";
import type { Span } from "../rules/regex-engine.js";
import type { Review } from "./review.js";
import type { StartedEvaluator } from "./started-evaluator.js";

const UNITS: readonly TextUnit[] = ["sentence", "block", "answer"];

/** Makes a gate for text that is not the reply itself. */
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
  readonly #review: Review;
  readonly #inner: InnerText | undefined;
  readonly #panels: Readonly<Record<TextUnit, readonly StartedEvaluator[]>>;
  readonly #haltsBefore: number;
  readonly #blocks: BlockTracker | undefined;
  readonly #answer = new Passage();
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

  /** Returns the text that these sentences set free. It is a promise only where an evaluator has to be waited for. */
  pass(sentences: readonly Sentence[]): string | Promise<string> {
    if (this.#review.evaluators.length > 0) return this.#passWithEvaluators(sentences);
    for (const sentence of sentences) {
      if (this.#closed) break;
      if (sentence.kind === "end") this.#close(sentence.gap);
      else if (sentence.kind !== "blank") this.#keep(sentence, this.#screen(sentence) ?? this.#review.redaction());
      if (this.halted) this.#close("");
    }
    return this.#take();
  }

  /** Returns what the evaluators add after the reply, each as a paragraph that met the rules. */
  async finish(): Promise<string> {
    for (const started of this.#review.evaluators) {
      // Any paragraph after the reply closes its open code block, so the reply is judged as it would then stand.
      const verdict = await started.finish(this.content + codeClosing(this.content));
      if (verdict.action === "block") {
        this.#review.flags.push({
          kind: "evaluator",
          rule: started.evaluator.name,
          action: "flagged",
          reason: verdict.reason,
        });
      }
      if (verdict.action !== "replace") continue;
      const { end } = this.#answer;
      const text = await this.#recheck(verdict.text.trim(), {
        below: "sentence",
        released: "",
        span: { start: end, end },
      });
      if (text === "") continue;
      this.#review.added.add(text);
      this.#release(paragraphBreak(this.content) + text);
    }
    return this.#take();
  }

  async #passWithEvaluators(sentences: readonly Sentence[]): Promise<string> {
    for (const sentence of sentences) {
      if (this.#closed) break;
      if (this.#blocks?.endsBefore(sentence)) await this.#endBlock();
      if (!this.halted && sentence.kind !== "end" && sentence.kind !== "blank") await this.#admit(sentence);
      if (!this.halted && sentence.kind !== "end") continue;
      await this.#endBlock();
      await this.#endAnswer();
      this.#close(this.halted ? "" : sentence.gap);
    }
    return this.#take();
  }

  async #admit(sentence: Sentence): Promise<void> {
    if (this.#isRedaction(sentence)) return this.#keep(sentence, sentence.text);
    const text = this.#screen(sentence);
    if (text === undefined) return this.#keep(sentence, this.#review.redaction());
    const span = { start: sentence.start, end: sentence.start + sentence.text.length };
    this.#keep(sentence, sentence.kind === "rule" ? text : await this.#judge("sentence", text, span));
  }

  #screen({ text, start }: Sentence): string | undefined {
    return this.#review.screen(text, start, this.#inner?.span);
  }

  #isRedaction({ text }: Sentence): boolean {
    return this.#inner !== undefined && text === this.#review.rules.redactionMessage;
  }

  #keep(sentence: Sentence, text: string): void {
    const { text: original, start } = sentence;
    const span = { start: start - sentence.marker.length, end: start + original.length };
    const kept = text === "" && original !== "" ? undefined : text;
    const { gap, marker } = this.halted ? this.#layoutOfHalt(sentence) : sentence;
    if (this.#blocks) this.#block.put(span, gap, marker, kept);
    else this.#addToAnswer(span, gap, marker, kept);
  }

  /** A halt inside code closes the fence first, so that the redaction message is not taken for code. */
  #layoutOfHalt(sentence: Sentence): Pick<Sentence, "gap" | "marker"> {
    const passed = this.#answer.gap + this.#ownText();
    return codeClosing(passed) === "" ? sentence : { gap: paragraphBreak(passed), marker: "" };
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

  #judge(unit: TextUnit, text: string, ownSpan: Span): string | Promise<string> {
    const panel = this.#panels[unit];
    if (panel.length === 0) return text;
    const span = this.#inner?.span ?? ownSpan;
    const released = unit === "answer" ? "" : this.#passedSoFar();
    const recheck = (rewritten: string): Promise<string> => this.#recheck(rewritten, { below: unit, released, span });
    return this.#review.judge(panel, { text, released, span }, recheck);
  }

  #passedSoFar(): string {
    return (this.#inner?.released ?? "") + this.#ownText();
  }

  #ownText(): string {
    const held = this.#block.text === "" ? "" : this.#block.gap + this.#block.text;
    return this.#answer.text + held;
  }

  async #recheck(text: string, inner: InnerText): Promise<string> {
    if (text.trim() === "") return "";
    return new Gate(this.#review, inner).pass(sentencesAround(text, this.#review));
  }

  #close(lastGap: string): void {
    const removed = this.#answer.endsInRemoval || (this.#answer.started && this.content === "");
    if (!removed && !this.#closed) this.#release(lastGap);
    this.#closed = true;
  }

  #release(text: string): void {
    this.content += text;
    this.#fresh += text;
  }

  #take(): string {
    const text = this.#fresh;
    this.#fresh = "";
    return text;
  }
}

/** The sentences of rewritten text. A redaction message in it is a sentence of its own, and is not judged. */
function sentencesAround(text: string, { rules, added }: Review): Sentence[] {
  const message = rules.redactionMessage;
  const parts = message !== "" && added.has(message) ? text.split(message) : [text];
  return parts.flatMap((part, index) =>
    splitSentences(part, rules.unfinished).map((sentence) =>
      sentence.kind === "end" && index < parts.length - 1 ? { ...sentence, kind: "prose", text: message } : sentence,
    ),
  );
}
