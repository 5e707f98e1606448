import { CipError, type DomainDirectory, ScaffoldEngine } from "@cip/core";
import type { RoutingCase } from "./routing-cases.js";

/** A case with where it went; `null` when no scaffold claimed it. */
export interface RoutedCase extends RoutingCase {
  readonly selected: string | null;
  readonly correct: boolean;
}

/** Selects a scaffold for each question. The default scaffold and no match count as the same outcome. */
export function routeCases(cases: readonly RoutingCase[], folder: DomainDirectory): RoutedCase[] {
  const engine = new ScaffoldEngine(folder.registry, folder);
  const fallback = folder.config.defaultScaffoldId;
  return cases.map(({ text, intent }) => {
    const selected = claimant(engine, text);
    return { text, intent, selected, correct: (selected ?? fallback) === (intent ?? fallback) };
  });
}

function claimant(engine: ScaffoldEngine, userInput: string): string | null {
  try {
    const { scaffold, selectionMode } = engine.selectExplained({ userInput });
    return selectionMode === "default" ? null : scaffold.id;
  } catch (error) {
    if (error instanceof CipError && error.code === "no_scaffold") return null;
    throw error;
  }
}
