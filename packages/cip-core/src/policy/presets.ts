import { CipError } from "../errors.js";
import { foldName } from "../scaffold/spelling.js";
import { checkSettings, type PolicySettings } from "./policy-settings.js";

/** The presets that every registry starts with. */
export const BUILTIN_PRESETS: Readonly<Record<"creative" | "precise" | "aggressive" | "balanced", PolicySettings>> =
  Object.freeze({
    creative: Object.freeze({ temperature: 0.8, maxLengthGuidance: "no length constraint" }),
    precise: Object.freeze({
      temperature: 0.1,
      outputFormat: "bullet_points",
      maxLengthGuidance: "concise, under 300 words",
      compact: true,
    }),
    aggressive: Object.freeze({
      temperature: 0.5,
      maxLengthGuidance: "direct and brief",
      skipDisclaimers: true,
      removeProhibitedActions: Object.freeze(["*"]),
    }),
    balanced: Object.freeze({ temperature: 0.3 }),
  });

/** Policies by name, for "preset: name" in a policy's text. Names match whatever their case and separators. */
export class PresetRegistry {
  readonly #presets = new Map<string, { name: string; settings: PolicySettings }>();

  /** Starts with the built-in presets, unless `includeBuiltins` is false. */
  constructor({ includeBuiltins = true }: { readonly includeBuiltins?: boolean } = {}) {
    if (includeBuiltins)
      for (const [name, settings] of Object.entries(BUILTIN_PRESETS)) this.#presets.set(name, { name, settings });
  }

  /** Adds a preset, or replaces the one of that name. */
  register(name: string, settings: PolicySettings): void {
    if (typeof name !== "string" || !name.trim())
      throw new CipError("invalid_policy", "A preset needs a name: register(name, settings).");
    this.#presets.set(foldName(name), { name, settings: Object.freeze(checkSettings(settings)) });
  }

  /** The settings of a preset, if there is one of that name. */
  get(name: string): PolicySettings | undefined {
    return this.#presets.get(foldName(name))?.settings;
  }

  /** The names of the presets, in the order of registration. */
  names(): string[] {
    return [...this.#presets.values()].map(({ name }) => name);
  }
}
