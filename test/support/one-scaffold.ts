import { CIP, type CipOptions, type DomainConfig } from "@cip/core";
import { registryOf } from "./scaffolds.js";

/** A `CIP` with these rules and a single scaffold, which has the keys of `scaffold` beside the required ones. */
export function cipWithOneScaffold(
  rules: Partial<DomainConfig>,
  options: Omit<CipOptions, "config" | "registry">,
  scaffold: object = {},
): CIP {
  const registry = registryOf({ only: { display_name: "Only", description: "Anything", ...scaffold } });
  return new CIP({
    config: { name: "any", systemPrompt: "Help.", defaultScaffoldId: "only", ...rules },
    registry,
    ...options,
  });
}
