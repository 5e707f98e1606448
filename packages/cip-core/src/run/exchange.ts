import type { CipWarning } from "../errors.js";
import type { MessagePart, ProviderMessage } from "../llm/provider.js";
import { ListNumbers } from "../safety/list-numbers.js";
import { StatementReader } from "../safety/statement-reader.js";
import type { RequestTrace } from "../telemetry/request-trace.js";
import type { Connection, Task } from "./job.js";
import { ModelCall } from "./model-call.js";
import type { StepEvent } from "./runner.js";
import { reportedName, runToolStep } from "./tools/tool-step.js";
import type { Toolbox } from "./tools/toolbox.js";

const DEFAULT_MAX_TOKENS = 2048;
const DEFAULT_TEMPERATURE = 0.3;
const MAX_REPAIRS = 2;
const NO_MORE_TOOLS = "You can call no more tools. Answer with what you have, and say what you could not find out.";

/** A statement as the model wrote it, and why it fails. */
export interface Fault {
  readonly text: string;
  readonly reason: string;
}

/** What an exchange is made of. */
export interface ExchangeSettings {
  readonly task: Task;
  readonly connection: Connection;
  readonly trace: RequestTrace;
  readonly streamed: boolean;
  readonly signal: AbortSignal | undefined;
  /** The request's record, which each call and warning is added to. */
  readonly record: { readonly calls: ModelCall[]; readonly warnings: CipWarning[] };
}

/**
 * What is said to the model in one request, and the bounds on it. Messages are only ever appended: vendors cache
 * what came before, and refuse a model's thinking whose history has changed.
 */
export class Exchange {
  readonly #listNumbers = new ListNumbers();
  readonly #settings: ExchangeSettings;
  #messages: readonly ProviderMessage[];
  #toolSteps = 0;
  #repairs = 0;

  constructor(settings: ExchangeSettings) {
    this.#settings = settings;
    this.#messages = settings.task.messages;
  }

  get canRepair(): boolean {
    return this.#repairs < MAX_REPAIRS;
  }

  get canCallTools(): boolean {
    return this.#toolSteps < (this.#settings.task.toolbox?.maxSteps ?? 0);
  }

  /** Asks for the model's next reply. */
  ask(attempt: number): ModelCall {
    const { task, connection, trace, streamed, signal, record } = this.#settings;
    const { system, policy, toolbox, grounder, rules } = task;
    const tools = toolbox?.definitions.length ? toolbox.definitions : undefined;
    const request = {
      system,
      messages: this.#messages,
      maxTokens: policy?.maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: policy?.temperature ?? DEFAULT_TEMPERATURE,
      ...(tools && { tools }),
      ...(tools && !this.canCallTools && { toolChoice: "none" as const }),
      ...(grounder?.context !== undefined && { context: grounder.context }),
      signal,
    };
    const reader = new StatementReader(rules.unfinished, grounder && this.#listNumbers);
    const call = new ModelCall(request, { connection, trace, streamed, attempt, reader });
    record.calls.push(call);
    return call;
  }

  /** Runs the tools that a reply calls. `unseen` is the statement from which on its text was dropped. */
  async *runTools(call: ModelCall, unseen: string | undefined): AsyncGenerator<StepEvent, void> {
    const { task, connection, trace, signal, record } = this.#settings;
    const toolbox = task.toolbox as Toolbox;
    const names = call.toolCalls.map((each) => reportedName(each, toolbox));
    for (const tool of names) yield { type: "step", tool, status: "started" };
    const settings = { toolbox, timeoutMs: connection.timeoutMs, trace, signal, warnings: record.warnings };
    const results = await runToolStep(call.toolCalls, settings);
    this.#toolSteps++;

    const notes = [
      unseen !== undefined && `The reader was not shown this statement of yours, or what followed it: ${unseen}`,
      !this.canCallTools && NO_MORE_TOOLS,
    ];
    const content = notes.filter(Boolean).join("\n\n");
    const parts: MessagePart[] = content === "" ? results : [...results, { type: "text", text: content }];
    this.#append(
      { role: "assistant", content: call.text, parts: call.finish?.parts },
      { role: "user", content, parts },
    );
    for (const [index, tool] of names.entries())
      yield { type: "step", tool, status: results[index]?.isError ? "failed" : "done" };
  }

  /** Tells the model that the last statement of `reply` failed, and to go on from before it. */
  askForRepair(reply: string, fault: Fault, later: readonly Fault[]): void {
    this.#repairs++;
    const request =
      "The reader has everything before that statement, so do not repeat it. Go on from there: write the statement " +
      "again without the fault, or say plainly that you cannot give it, and then write the rest of the answer. " +
      "Do not mention this correction.";
    const describe = ({ text, reason }: Fault): string => `> ${text}\n${reason}`;
    const content = [
      `Your last statement was not shown to the reader, because it failed a check:\n${describe(fault)}`,
      ...(later.length > 0
        ? [`These, which you wrote after it, may fail too:\n${later.map(describe).join("\n")}`]
        : []),
      request,
    ].join("\n\n");
    this.#append({ role: "assistant", content: reply }, { role: "user", content });
  }

  /** Tells the model that its whole answer was discarded, and why. */
  askForRetry(reply: string, complaints: readonly string[]): void {
    const faults = [...new Set(complaints)].map((complaint) => `- ${complaint}`).join("\n");
    const request = "Write the whole answer again without these faults. Do not mention this correction.";
    const content = `That answer was not shown to the reader, because it failed a check:\n${faults}\n\n${request}`;
    this.#append({ role: "assistant", content: reply }, { role: "user", content });
  }

  #append(...messages: ProviderMessage[]): void {
    this.#messages = [...this.#messages, ...messages];
  }
}
