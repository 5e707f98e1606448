import { CipError } from "../errors.js";
import { throwIfAborted } from "../llm/abort.js";
import { RequestTrace } from "../telemetry/request-trace.js";
import { Attempt, type AttemptSettings } from "./attempt.js";
import { Draft } from "./draft.js";
import { Exchange } from "./exchange.js";
import type { Connection, Job, Task } from "./job.js";
import type { StepEvent } from "./runner.js";

/** Checked text as it is released, then one last event with the result. */
export type AnswerEvent<Result> =
  { readonly type: "chunk"; readonly text: string } | { readonly type: "final" | "halted"; readonly result: Result };

/** Settles a request. It is called when the answer is first asked for, so that its errors arrive like any other. */
export type Planner<Result> = (trace: RequestTrace) => Job<Result> | Promise<Job<Result>>;

/** One request under way. */
interface Run {
  readonly job: Job<unknown>;
  readonly connection: Connection;
  readonly trace: RequestTrace;
  readonly draft: Draft;
  readonly streamed: boolean;
}

/** Text that is released, or a tool step. */
type Pieces = AsyncGenerator<string | StepEvent, void>;

/** The one path from a request to its answer. `streamed` only picks the provider's method and the default mode. */
export async function* answer<Result>(
  plan: Planner<Result>,
  connection: Connection,
  streamed: boolean,
): AsyncGenerator<AnswerEvent<Result> | StepEvent, void> {
  const trace = new RequestTrace(connection.telemetry);
  let draft: Draft | undefined;
  try {
    const job = await plan(trace);
    throwIfAborted(job.signal);
    draft = new Draft(job, trace);
    for await (const piece of compose({ job, connection, trace, draft, streamed })) {
      throwIfAborted(job.signal);
      if (typeof piece !== "string") {
        if (job.steps) yield piece;
      } else if (piece !== "") yield { type: "chunk", text: piece };
    }
    const { response, warnings } = draft.complete();
    trace.end({ response });
    yield { type: response.finishReason === "halted" ? "halted" : "final", result: job.toResult(response, warnings) };
  } catch (error) {
    draft?.close();
    trace.end({ error });
    throw error;
  } finally {
    draft?.close();
    trace.end();
  }
}

/** The result of the same pipeline, once it has run to its end. */
export async function answerWhole<Result>(plan: Planner<Result>, connection: Connection): Promise<Result> {
  let result: Result | undefined;
  for await (const event of answer(plan, connection, false)) if ("result" in event) result = event.result;
  return result as Result;
}

/** An escalation's reply, the model's, and the footers. */
async function* compose(run: Run): Pieces {
  const { job, draft } = run;
  yield draft.addEscalations();
  if (!job.task) return;
  try {
    try {
      yield* reply(run, job.task);
    } catch (error) {
      if (!(error instanceof CipError) || error.code !== "tools_unsupported" || !draft.isBlank) throw error;
      yield* reply(run, await job.withoutTools());
    }
  } catch (error) {
    // An escalation's reply must reach the person, whatever becomes of the model's.
    if (!draft.hasEscalation || job.signal?.aborted || !(error instanceof CipError)) throw error;
    draft.fail(error);
  }
  yield draft.addEnding();
}

/** The model's part. Where a retry is possible, the first answer is held to its end before that is known. */
async function* reply({ job, connection, trace, draft, streamed }: Run, task: Task): Pieces {
  const { signal, evaluators, onViolation = streamed ? "halt" : "redact" } = job;
  const exchange = new Exchange({ task, connection, trace, streamed, signal, record: draft });
  const settings: AttemptSettings = { job, task, exchange, draft, onViolation };
  let attempt = draft.begin(task, new Attempt(settings, 1));
  let pieces: Pieces | string[] = attempt.write();

  if (onViolation === "retry" || evaluators.some((evaluator) => evaluator.onViolation === "retry")) {
    for await (const piece of pieces) if (typeof piece !== "string") yield piece;
    if (draft.isEscalated) return;
    const { violations } = attempt.review;
    pieces = [attempt.gate.content];
    if (violations.some(({ mode }) => mode === "retry")) {
      exchange.askForRetry(
        attempt.call?.text ?? "",
        violations.map(({ complaint }) => complaint),
      );
      attempt = draft.begin(task, new Attempt(settings, 2));
      pieces = attempt.write();
    }
  }
  for await (const piece of pieces) yield typeof piece === "string" ? draft.addReply(piece) : piece;
  if (!draft.isEscalated) yield draft.addReply(await attempt.gate.finish());
}
