import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";
import { checkSettings, mergeSettings, type PolicySettings } from "./policy-settings.js";
import { type Preset, PresetRegistry } from "./presets.js";

/** An immutable overlay on the scaffold for one request. It never relaxes a domain's rules. */
export class RunPolicy implements PolicySettings {
  readonly temperature: number | undefined;
  readonly maxTokens: number | undefined;
  readonly toneVariant: string | undefined;
  readonly outputFormat: string | undefined;
  readonly maxLengthGuidance: string | undefined;
  readonly compact: boolean | undefined;
  readonly skipDisclaimers: boolean | undefined;
  readonly scaffoldSelectionBias: Readonly<Record<string, number>> = Object.freeze({});
  readonly extraMustInclude: readonly string[] = Object.freeze([]);
  readonly extraNeverInclude: readonly string[] = Object.freeze([]);
  readonly extraProhibitedActions: readonly string[] = Object.freeze([]);
  readonly removeProhibitedActions: readonly string[] = Object.freeze([]);
  readonly source: string | undefined;

  /** An unknown setting, or a value out of range, is an error. */
  constructor(settings: PolicySettings = {}) {
    const given = Object.entries(checkSettings(settings)).filter(([, value]) => value !== undefined);
    Object.freeze(Object.assign(this, Object.fromEntries(given)));
  }

  /** The policy of a preset, given whole or by its name among `presets`, which default to the built-in ones. */
  static fromPreset(preset: Preset | string, presets: PresetRegistry = new PresetRegistry()): RunPolicy {
    if (typeof preset === "object" && preset !== null) return new RunPolicy(preset);
    const name = String(preset);
    const found = presets.get(name);
    if (found) return new RunPolicy(found);
    throw new CipError("unknown_preset", `There is no preset "${name}". ${choices(name, presets.names())}`);
  }

  /** The policies of several presets, merged in order. */
  static fromPresets(...presets: readonly (Preset | string)[]): RunPolicy {
    return new RunPolicy(mergeSettings(presets.map((preset) => RunPolicy.fromPreset(preset))));
  }

  /** A new policy in which the later scalar wins and lists unite. */
  merge(later: PolicySettings): RunPolicy {
    return new RunPolicy(mergeSettings([this, checkSettings(later)]));
  }
}
