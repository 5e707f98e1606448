import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";
import { checkSettings, mergeSettings, type PolicySettings } from "./policy-settings.js";
import { PresetRegistry } from "./presets.js";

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

  /** The policy of a preset: a built-in one, or one of `presets`. */
  static fromPreset(name: string, presets: PresetRegistry = new PresetRegistry()): RunPolicy {
    const settings = presets.get(name);
    if (!settings)
      throw new CipError("unknown_preset", `There is no preset "${name}". ${choices(name, presets.names())}`);
    return new RunPolicy({ ...settings, source: `preset:${name}` });
  }

  /** A new policy in which the later scalar wins and lists unite. */
  merge(later: PolicySettings): RunPolicy {
    return new RunPolicy(mergeSettings([this, checkSettings(later)]));
  }
}
