import type { DomainConfig } from "../../domain/domain-config.js";
import { omitPrivateFields } from "../../domain/private-fields.js";
import type { Escalation } from "../../domain/safety-rules.js";
import { CipError, type CipWarning } from "../../errors.js";
import type { JsonSchema, ToolCallPart, ToolDefinition } from "../../llm/provider.js";
import { type Tool, type ToolContext, ToolError } from "../../llm/tool.js";
import { wholeNumber } from "../../llm/whole-number.js";
import { renderData } from "../../prompt/render-data.js";
import { personalDataMask } from "../../safety/data-mask.js";
import type { Grounder } from "../grounder.js";
import { EscalateTool } from "./escalate-tool.js";
import { inputSchemaOf } from "./input-schema.js";

const DEFAULT_MAX_STEPS = 6;
const MAX_RESULT_LENGTH = 50_000;
const TOOL_NAME = /^[\w-]{1,64}$/;

export const TOOLS_NOT_OFFERED: CipWarning = {
  code: "tools_not_offered",
  message: "The provider takes no tools, so the model answered without yours.",
};

/** Where a request's tools come from. */
export interface ToolboxSettings {
  /** The caller's. Of several with one name, the last counts. */
  readonly tools: readonly Tool[];
  readonly grounder?: Grounder;
  readonly escalate: EscalateTool | undefined;
  readonly config: DomainConfig;
  readonly maxSteps: number | undefined;
}

/** The tools of one request. */
export class Toolbox {
  readonly definitions: readonly ToolDefinition[];
  readonly maxSteps: number;
  readonly #callers: ReadonlyMap<string, Tool>;
  readonly #grounders: ReadonlyMap<string, Tool>;
  readonly #escalate: EscalateTool | undefined;
  readonly #settings: ToolboxSettings;

  constructor(settings: ToolboxSettings) {
    const { tools, grounder, escalate, maxSteps = DEFAULT_MAX_STEPS } = settings;
    this.#settings = settings;
    this.maxSteps = wholeNumber("maxToolSteps", maxSteps, 1);
    this.#callers = new Map(tools.map((tool) => [tool.name, tool]));
    this.#grounders = new Map(grounder?.tools?.map((tool) => [tool.name, tool]));
    this.#escalate = escalate;
    const own = [...this.#grounders.values()].map((tool) => definitionOf(tool, tool.inputSchema as JsonSchema));
    if (escalate?.definition) own.push(escalate.definition);
    const taken = own.find(({ name }) => this.#callers.has(name));
    if (taken)
      throw new CipError("invalid_option", `The tool name "${taken.name}" is taken by a built-in tool. Rename yours.`);
    this.definitions = [
      ...own,
      ...[...this.#callers.values()].map((tool) => definitionOf(tool, inputSchemaOf(tool).json)),
    ];
  }

  has(name: string): boolean {
    return this.definitions.some((definition) => definition.name === name);
  }

  /** Whether a tool is the caller's, whose failure the model can work around. */
  isCallers(name: string): boolean {
    return this.#callers.has(name);
  }

  escalationRaisedBy(call: ToolCallPart): Escalation | undefined {
    return this.#escalate?.raisedBy(call);
  }

  /** Runs a call. One that is at fault gets a `ToolError`. */
  async run(call: ToolCallPart, context: ToolContext): Promise<unknown> {
    const { name, input, malformed } = call;
    if (!this.has(name)) {
      throw new ToolError(
        `There is no such tool. There are: ${this.definitions.map((each) => each.name).join(", ") || "none"}.`,
      );
    }
    if (malformed) throw new ToolError("The arguments were not valid JSON. Make the call again.");
    const callers = this.#callers.get(name);
    if (callers) return callers.run(await inputSchemaOf(callers).parse(input), context);
    const grounders = this.#grounders.get(name);
    if (grounders) return grounders.run(input, context);
    if (!this.escalationRaisedBy(call))
      throw new ToolError(`${EscalateTool.NAME} takes one of the names that it lists.`);
    return "The person gets the prepared reply. Do not repeat it; answer the rest of their message.";
  }

  /** What the model reads of a result. That of a caller's tool is data, and meets the same rules as any other. */
  async present({ name, input }: ToolCallPart, result: unknown): Promise<string> {
    const { grounder, config } = this.#settings;
    if (!this.isCallers(name)) return typeof result === "string" ? result : renderData(result);
    const shown = omitPrivateFields(result, config.privateFields);
    if (grounder) return grounder.record({ name, input }, shown);
    const mask = personalDataMask(config);
    const text = typeof shown === "string" ? mask(shown) : renderData(shown, mask);
    if (text.length <= MAX_RESULT_LENGTH) return text;
    throw new ToolError(
      `The result has ${text.length} characters, and at most ${MAX_RESULT_LENGTH} can be read. Ask for less.`,
    );
  }
}

/** Refuses tools that could not be offered or run. */
export function checkTools(tools: readonly Tool[] = []): readonly Tool[] {
  if (!Array.isArray(tools))
    throw new CipError("invalid_option", "tools must be a list of { name, description, inputSchema, run }.");
  for (const [index, tool] of tools.entries()) {
    if (!TOOL_NAME.test(tool?.name ?? "") || typeof tool.description !== "string" || typeof tool.run !== "function") {
      const needs = "a name of up to 64 letters, digits, _ and -, a description, an inputSchema and a run function";
      throw new CipError("invalid_option", `tools[${index}] needs ${needs}.`);
    }
    if (tools.findIndex(({ name }) => name === tool.name) < index) {
      throw new CipError("invalid_option", `Two tools are named "${tool.name}".`);
    }
    inputSchemaOf(tool);
  }
  return tools;
}

function definitionOf({ name, description }: Tool, inputSchema: JsonSchema): ToolDefinition {
  return { name, description, inputSchema };
}
