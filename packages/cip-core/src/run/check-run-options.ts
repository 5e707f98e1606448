import { CipError } from "../errors.js";
import { checkKnownOptions, type KnownOptions } from "../known-options.js";
import type { RunOptions } from "./runner.js";

const RUN_OPTIONS: KnownOptions<RunOptions> = {
  dataContext: true,
  policy: true,
  allowRelaxation: true,
  toolName: true,
  scaffoldId: true,
  selection: true,
  crossDomainContext: true,
  chatHistory: true,
  instructions: true,
  dataText: true,
  tools: true,
  maxToolSteps: true,
  steps: true,
  locale: true,
  grounder: true,
  dataToken: true,
  evaluators: true,
  onViolation: true,
  runnerState: true,
  signal: true,
};

/** Refuses options that would be ignored or misread. */
export function checkRunOptions(options: RunOptions): void {
  checkKnownOptions(options, RUN_OPTIONS, "a request");
  if (typeof (options.locale ?? "") !== "string") {
    throw new CipError("invalid_option", 'locale must be a language tag, such as "de-CH".');
  }
}
