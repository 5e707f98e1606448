import { CipError } from "../errors.js";
import { throwIfAborted } from "../llm/abort.js";
import { checkSettings } from "../safety/gate/started-evaluator.js";
import { RequestTrace } from "../telemetry/request-trace.js";
import { Attempt, type AttemptSettings } from "./attempt.js";
import { Draft } from "./draft.js";
import type { Connection, Job } from "./job.js";

/** Checked text as it is released, then one last event with the result. */
export type AnswerEvent<Result> =
  { readonly type: "chunk"; readonly text: string } | { readonly type: "final" | "halted"; readonly result: Result };

/** Settles a request. It is called when the answer is first asked for, so that its errors arrive like any other. */
export type Planner<Result> = (trace: RequestTrace) => Job<Result>;

/** The one path from a request to its answer. `streamed` only picks the provider's method and the default mode. */
export async function* answer<Result>(
  plan: Planner<Result>,
  connection: Connection,
  streamed: boolean,
): AsyncGenerator<AnswerEvent<Result>, void> {
  const trace = new RequestTrace(connection.telemetry);
  let draft: Draft | undefined;
  try {
    const job = plan(trace);
    const { task, signal, onViolation = streamed ? "halt" : "redact" } = job;
    checkSettings(onViolation, job.evaluators);
    throwIfAborted(signal);
    draft = new Draft(job, trace);
    if (job.escalation) yield { type: "chunk", text: draft.content };

    if (task) {
      try {
        const attempt = await finalAttempt({ job, task, connection, trace, streamed, onViolation }, draft);
        const { call, gate } = attempt;
        // One loop in one generator: each layer of delegation would cost every sentence three promises.
        for (let text = gate.content; ; ) {
          if (gate.closed) call.close();
          throwIfAborted(signal);
          if (text !== "") yield { type: "chunk", text: draft.addReply(text) };
          if (gate.closed) break;
          const passed = gate.pass(await call.read());
          text = typeof passed === "string" ? passed : await passed;
        }
        const added = await gate.finish();
        if (added !== "") yield { type: "chunk", text: draft.addReply(added) };
      } catch (error) {
        // A reply that an escalation put first must reach the person, whatever becomes of the model's.
        if (!job.escalation || signal?.aborted || !(error instanceof CipError)) throw error;
        draft.fail(error);
      }
      throwIfAborted(signal);
      const ending = draft.addEnding(task);
      if (ending !== "") yield { type: "chunk", text: ending };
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
  for await (const event of answer(plan, connection, false)) if (event.type !== "chunk") result = event.result;
  return result as Result;
}

/** The attempt whose text is released. Where a retry is possible, the first is read to its end before that is known. */
async function finalAttempt(settings: AttemptSettings, draft: Draft): Promise<Attempt> {
  const { onViolation, job } = settings;
  const first = draft.begin(new Attempt(settings));
  const mayRetry = onViolation === "retry" || job.evaluators?.some((evaluator) => evaluator.onViolation === "retry");
  const second = mayRetry ? await first.holdForRetry() : undefined;
  return second ? draft.begin(second) : first;
}
