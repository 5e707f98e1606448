import { existsSync } from "node:fs";
import type { Finding } from "@feed/core";
import { readInput } from "../kit/read-input.js";
import type { Outcome } from "./case.js";
import { isObject, parseJson } from "./json.js";

type Fault = Pick<Finding, "code" | "text">;

/** The faults of each case that was not ok, by the case's id. */
export type Baseline = ReadonlyMap<string, readonly Fault[]>;

const MAX_BASELINE_BYTES = 256 * 1024 * 1024;

/** Reads what `--update-baseline` wrote. An earlier report in JSON has the same keys, and serves as well. */
export async function readBaseline(path: string): Promise<Baseline> {
  if (path !== "-" && !existsSync(path)) {
    throw new Error(`There is no baseline ${path}. Add --update-baseline to write today's failures to it.`);
  }
  const report = parseJson(await readInput(path, { maxBytes: MAX_BASELINE_BYTES }));
  const cases = isObject(report) ? (report.cases ?? [report]) : undefined;
  const isCase = (item: unknown): boolean =>
    isObject(item) && typeof item.id === "string" && Array.isArray(item.findings) && item.findings.every(isObject);
  if (!Array.isArray(cases) || !cases.every(isCase)) {
    throw new Error(`${path} is not a baseline. Write one with --update-baseline, or with --format json.`);
  }
  return baselineOf(cases);
}

/** The baseline that has exactly these failures. */
export function baselineOf(cases: readonly { id: string; ok?: boolean; findings: readonly Fault[] }[]): Baseline {
  const baseline = new Map<string, readonly Fault[]>();
  for (const { id, ok, findings } of cases) {
    if (!ok) baseline.set(id, [...(baseline.get(id) ?? []), ...findings.map(({ code, text }) => ({ code, text }))]);
  }
  return baseline;
}

/** Faults are compared by code and text, not by position, so that rewording an answer makes none of them new. */
export function isInBaseline(baseline: Baseline, id: Outcome["id"], faults: readonly Fault[]): boolean {
  const keyOf = ({ code, text }: Fault): string => `${code} ${text}`;
  const known = new Set(baseline.get(id)?.map(keyOf));
  return baseline.has(id) && faults.every((fault) => known.has(keyOf(fault)));
}

/** The file's text, with a line for each case so that its changes are easy to review. */
export function writeBaseline(baseline: Baseline): string {
  const lines = [...baseline].map(([id, findings]) => `\n  ${JSON.stringify({ id, findings })}`);
  return `{ "cases": [${lines.join(",")}\n] }\n`;
}
