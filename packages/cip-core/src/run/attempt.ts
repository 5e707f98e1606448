import { paragraphBreak, type Sentence } from "@cip-feed/text";
import type { Escalation } from "../domain/safety-rules.js";
import { CipError } from "../errors.js";
import type { OnViolation } from "../safety/evaluator.js";
import { Gate } from "../safety/gate/gate.js";
import { Review } from "../safety/gate/review.js";
import { AFTER_HALT } from "../safety/help/after-halt.js";
import { helpNumbersIn, sendsToHelp, sendsToUrgentHelp } from "../safety/help/urgent-help.js";
import type { StatementCheck } from "../safety/statement-check.js";
import type { Draft } from "./draft.js";
import type { Exchange, Fault } from "./exchange.js";
import type { Job, Task } from "./job.js";
import type { ModelCall } from "./model-call.js";
import type { StepEvent } from "./runner.js";
import { Splice, sameAs } from "./splice.js";

const END: Sentence = { gap: "", marker: "", text: "", start: 0, kind: "end" };
const PARAGRAPH: Sentence = { ...END, kind: "blank" };
const PREVIEWED_STATEMENTS = 40;

/** All that the attempts of one request share. */
export interface AttemptSettings {
  readonly job: Job<unknown>;
  readonly task: Task;
  readonly exchange: Exchange;
  readonly draft: Draft;
  readonly onViolation: OnViolation;
}

/** A statement that failed its check, with what the model wrote after it. */
interface Failure {
  readonly call: ModelCall;
  readonly sentence: Sentence;
  readonly reason: string;
  readonly rest: Sentence[];
}

/** One answer on its way through the gate: the model's replies, with the tool steps and repairs between them. */
export class Attempt {
  readonly review: Review;
  readonly gate: Gate;
  /** The reply with which the answer ends. */
  call: ModelCall | undefined;
  /** Whether the model gave urgent advice in text that could not be released. */
  hasLostUrgentAdvice = false;
  readonly #settings: AttemptSettings;
  readonly #number: number;
  readonly #splice = new Splice();
  /** The failure that the model was asked to mend, until it says something new. */
  #unmended: Failure | undefined;
  /** What followed a failure, in replies that the model then went on from. */
  readonly #discarded: Sentence[] = [];
  #end = END;

  /** `number` is 2 after a first answer was discarded. */
  constructor(settings: AttemptSettings, number: number) {
    const { job, task, draft, onViolation } = settings;
    const { input, evaluators, signal } = job;
    const { rules, texts, scaffold, config, data, disclaimers, grounder } = task;
    const context = {
      input,
      scaffold,
      config,
      attempt: number,
      signal,
      get data(): unknown {
        return data.whole;
      },
    };
    const statements = grounder && afterOpening(grounder.startCheck(), draft);
    this.#settings = settings;
    this.#number = number;
    this.review = new Review({ rules, messages: texts, onViolation, evaluators, statements, context, disclaimers });
    this.gate = new Gate(this.review);
  }

  /** Gives the text as it passes, and each tool step. */
  async *write(): AsyncGenerator<string | StepEvent, void> {
    const { exchange, draft } = this.#settings;
    for (;;) {
      const call = exchange.ask(this.#number);
      this.call = call;
      const failure = yield* this.#readOrGiveUp(call);
      if (this.gate.halted) await this.#readAfterHalt(call);
      draft.raise(this.#escalationsIn(call));
      if (draft.isEscalated) return;
      this.hasLostUrgentAdvice ||= call.unfinished !== undefined && sendsToUrgentHelp(call.unfinished);
      if (this.gate.halted) return;
      if (failure) this.#discarded.push(failure.sentence, ...failure.rest);

      if (call.toolCalls.length > 0 && exchange.canCallTools) {
        yield* exchange.runTools(call, failure?.sentence.text);
        if (!this.#unmended) await this.gate.pass(PARAGRAPH);
        this.#splice.begin(this.#unmended?.sentence);
      } else if (failure) {
        const { start, text } = failure.sentence;
        exchange.askForRepair(
          call.text.slice(0, start + text.length),
          { text, reason: failure.reason },
          this.#faultsIn(failure.rest),
        );
        this.#unmended = failure;
        this.#splice.begin(failure.sentence);
      } else {
        if (this.#unmended) yield* this.#fallBackOn(this.#unmended);
        yield await this.gate.passAll([...this.#droppedAdvice(), this.#end]);
        return;
      }
    }
  }

  /** A repair that breaks down costs no more than the statement that it was to mend. */
  async *#readOrGiveUp(call: ModelCall): AsyncGenerator<string, Failure | undefined> {
    try {
      return yield* this.#read(call);
    } catch (error) {
      if (!this.#unmended || !(error instanceof CipError) || error.code === "aborted") throw error;
      this.#settings.draft.warnings.push({
        code: "repair_failed",
        message: `A statement could not be mended. ${error.message}`,
      });
      return undefined;
    }
  }

  /** A reply is read to its end even after a failure, since it may yet call tools. */
  async *#read(call: ModelCall): AsyncGenerator<string, Failure | undefined> {
    let failure: Failure | undefined;
    for (let read = await call.read(); read; read = await call.read()) {
      if (this.#escalationsIn(call).some(({ mode }) => mode !== "prepend")) break;
      if (read.kind === "end") this.#end = read;
      const sentence = read.kind === "end" ? undefined : this.#splice.fit(read, this.gate.passed);
      if (!sentence) continue;
      if (failure) {
        failure.rest.push(sentence);
        continue;
      }
      failure = await this.#pass(sentence, call);
      const text = this.gate.take();
      if (text !== "") yield text;
      if (this.gate.halted) break;
    }
    return failure;
  }

  async #pass(fitted: Sentence, call: ModelCall): Promise<Failure | undefined> {
    const unmended = fitted.kind === "blank" ? undefined : this.#unmended;
    // A model that just goes on with what followed the failure has left a gap, which the reader must see.
    const following = unmended && !sameAs(fitted, [unmended.sentence]) ? sameAs(fitted, unmended.rest) : undefined;
    if (unmended) this.#unmended = undefined;
    if (unmended && following) await this.gate.pass(unmended.sentence);
    const sentence = following ? { ...following, text: fitted.text, start: fitted.start } : fitted;
    const reason = await this.gate.pass(sentence, this.#settings.exchange.canRepair);
    if (reason !== undefined) return { call, sentence, reason, rest: [] };
    this.#splice.given(sentence);
    return undefined;
  }

  /** There are only two repairs, so the model hears at once of what else would fail. */
  #faultsIn(sentences: readonly Sentence[]): Fault[] {
    return sentences.slice(0, PREVIEWED_STATEMENTS).flatMap(({ text }) => {
      const reason = text && this.review.statements?.preview?.(text);
      return reason ? [{ text, reason }] : [];
    });
  }

  /** Releases the reply that held the failure after all, with a mark in its place. */
  async *#fallBackOn({ call, sentence, rest }: Failure): AsyncGenerator<string, void> {
    this.call = call;
    this.#end = END;
    this.#discarded.splice(this.#discarded.indexOf(sentence), rest.length + 1);
    for (const each of [sentence, ...rest]) yield await this.gate.passAll([each]);
  }

  async #readAfterHalt(call: ModelCall): Promise<void> {
    const { afterHalt } = this.gate;
    call.closeWithin(AFTER_HALT.milliseconds);
    while (!afterHalt.isOver) {
      // The reader has all that they will get of this reply, so its failure is no failure of the request.
      afterHalt.read((await call.read().catch(() => undefined)) ?? END);
    }
    this.hasLostUrgentAdvice ||= afterHalt.hasFound;
    call.close();
  }

  /** Advice to get help that the model gave before a repair or a tool step, and did not give again. */
  #droppedAdvice(): Sentence[] {
    const givesHelp = (text: string): boolean => sendsToHelp(text) || helpNumbersIn(text).length > 0;
    const advice = this.#discarded.filter(({ text }) => givesHelp(text));
    const { passed } = this.gate;
    const isStillGiven = ({ text }: Sentence): boolean =>
      sendsToUrgentHelp(text) ? sendsToUrgentHelp(passed) : givesHelp(passed);
    const dropped = new Map(advice.filter((each) => !isStillGiven(each)).map((each) => [each.text, each]));
    return [...dropped.values()].flatMap((sentence, index) => [
      PARAGRAPH,
      { ...sentence, gap: index === 0 ? paragraphBreak(passed) : "\n\n", marker: "", kind: "prose" as const },
    ]);
  }

  #escalationsIn({ toolCalls }: ModelCall): Escalation[] {
    return toolCalls.flatMap((call) => this.#settings.task.toolbox?.escalationRaisedBy(call) ?? []);
  }
}

/** The gate knows only the model's text, and an escalation's reply may stand before it. */
function afterOpening(check: StatementCheck, draft: Draft): StatementCheck {
  return {
    resolve: (text) => check.resolve(text),
    check: (text, place) => check.check(text, { ...place, before: draft.opening + place.before }),
    preview: (text) => check.preview?.(text),
    finish: (released) => check.finish?.(draft.opening + released),
  };
}
