import type { RunOptions } from "@cip/core";
import type { ToolsOptions } from "./tool-options.js";

/** The options of a run on the data that all callers share. Data that never changes is its own token. */
export function sharedData({ data, readOnce }: ToolsOptions): Pick<RunOptions, "dataContext" | "dataToken"> {
  return { dataContext: data, dataToken: readOnce && data instanceof Object ? data : undefined };
}
