import { CipError } from "../errors.js";
import type { Scaffold } from "./scaffold.js";

export const MAX_SCAFFOLDS = 10_000;
export const TOO_MANY = "A registry holds at most 10,000 scaffolds. Split them among several assistants.";

/** The scaffolds that an assistant chooses from, in the order of registration. */
export class ScaffoldRegistry {
  readonly #byId = new Map<string, Scaffold>();
  readonly #byTool = new Map<string, Scaffold[]>();
  #all: readonly Scaffold[] | undefined;

  /** Starts with these scaffolds, each as `parseScaffold` returned it. */
  constructor(scaffolds: Iterable<Scaffold> = []) {
    for (const scaffold of scaffolds) this.register(scaffold);
  }

  /** How many scaffolds it holds. */
  get size(): number {
    return this.#byId.size;
  }

  /** Adds what `parseScaffold` returned. A repeated id is an error. */
  register(scaffold: Scaffold): void {
    if (!Array.isArray(scaffold?.applicability?.intentSignals) || !scaffold.guardrails?.prohibitedActions) {
      throw new CipError(
        "invalid_argument",
        "register takes a scaffold. Pass YAML or an object through parseScaffold first.",
      );
    }
    if (this.#byId.has(scaffold.id)) {
      throw new CipError("duplicate_id", `The id "${scaffold.id}" is already registered. Give each scaffold its own.`);
    }
    if (this.size >= MAX_SCAFFOLDS) throw new CipError("too_many_scaffolds", TOO_MANY);
    this.#byId.set(scaffold.id, scaffold);
    this.#all = undefined;
    for (const tool of new Set(scaffold.applicability.tools)) {
      const sharing = this.#byTool.get(tool);
      if (sharing) sharing.push(scaffold);
      else this.#byTool.set(tool, [scaffold]);
    }
  }

  /** The scaffold with this id, if there is one. */
  get(id: string): Scaffold | undefined {
    return this.#byId.get(id);
  }

  /** Every scaffold. The same frozen array is returned until the next registration. */
  all(): readonly Scaffold[] {
    this.#all ??= Object.freeze([...this.#byId.values()]);
    return this.#all;
  }

  /** The scaffolds that list this tool. */
  findByTool(tool: string): Scaffold[] {
    return [...(this.#byTool.get(tool) ?? [])];
  }

  /** The scaffolds that carry this tag. */
  findByTag(tag: string): Scaffold[] {
    return this.all().filter(({ tags }) => tags.includes(tag));
  }
}
