import { CipError } from "../errors.js";
import { foldName } from "../scaffold/spelling.js";
import { checkSettings, type PolicySettings } from "./policy-settings.js";

/** A policy's settings under a name. */
export interface Preset extends PolicySettings {
  readonly name: string;
}

/** The presets that every registry starts with. */
export const BUILTIN_PRESETS: Readonly<Record<"creative" | "precise" | "aggressive" | "balanced", Preset>> =
  Object.freeze({
    creative: Object.freeze({ name: "creative", temperature: 0.8, maxLengthGuidance: "no length constraint" }),
    precise: Object.freeze({
      name: "precise",
      temperature: 0.1,
      outputFormat: "bullet_points",
      maxLengthGuidance: "concise, under 300 words",
      compact: true,
    }),
    aggressive: Object.freeze({
      name: "aggressive",
      temperature: 0.5,
      maxLengthGuidance: "direct and brief",
      skipDisclaimers: true,
      removeProhibitedActions: Object.freeze(["*"]),
    }),
    balanced: Object.freeze({ name: "balanced", temperature: 0.3 }),
  });

/** Policies by name, for "preset: name" in a policy's text. Names match whatever their case and separators. */
export class PresetRegistry {
  readonly #presets = new Map<string, Preset>();

  /** Starts with the built-in presets, unless `includeBuiltins` is false. */
  constructor({ includeBuiltins = true }: { readonly includeBuiltins?: boolean } = {}) {
    if (includeBuiltins) for (const preset of Object.values(BUILTIN_PRESETS)) this.#presets.set(preset.name, preset);
  }

  /** Adds a preset, or replaces the one of that name. */
  register(preset: Preset): void;
  register(name: string, settings: PolicySettings): void;
  register(first: Preset | string, settings: PolicySettings = {}): void {
    const { name, ...given } = typeof first === "string" ? { ...settings, name: first } : { ...first };
    if (typeof name !== "string" || !name.trim())
      throw new CipError("invalid_policy", "A preset needs a name: register({ name, ...settings }).");
    this.#presets.set(foldName(name), Object.freeze({ name, ...checkSettings(given) }));
  }

  /** The preset of that name, if there is one. */
  get(name: string): Preset | undefined {
    return this.#presets.get(foldName(name));
  }

  /** The names of the presets, in the order of registration. */
  names(): string[] {
    return [...this.#presets.values()].map(({ name }) => name);
  }
}
