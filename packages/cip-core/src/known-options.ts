import { CipError } from "./errors.js";
import { choices, foldName } from "./scaffold/spelling.js";

/** Every key of an options type, so that the compiler notices one that is missing. */
export type KnownOptions<Options> = Readonly<Record<keyof Options, true>>;

/** Refuses an option that would be ignored, since it may be a check that would then never run. */
export function checkKnownOptions(options: object, known: object, owner: string): void {
  const unknown = Object.entries(options).find(([key, value]) => value !== undefined && !Object.hasOwn(known, key));
  if (!unknown) return;
  const [key] = unknown;
  const names = Object.keys(known);
  // The Python library's names hold ours: guardrail_evaluators, preset_registry, telemetry_sink.
  const held = names.filter((name) => foldName(key).includes(foldName(name).replace(/s$/, "")));
  const likely = held.sort((a, b) => b.length - a.length)[0] ?? key;
  throw new CipError("invalid_option", `Unknown option "${key}" for ${owner}. ${choices(likely, names)}`);
}
