import { CIP, type CipOptions, type DomainConfig, parseScaffold, ScaffoldRegistry } from "@cip/core";

/** A `CIP` with these rules and a single scaffold, which has the keys of `scaffold` beside the required ones. */
export function cipWithOneScaffold(
  rules: Partial<DomainConfig>,
  options: Omit<CipOptions, "config" | "registry">,
  scaffold: object = {},
): CIP {
  const registry = new ScaffoldRegistry();
  registry.register(
    parseScaffold({
      id: "only",
      version: "1",
      domain: "any",
      display_name: "Only",
      description: "Anything",
      ...scaffold,
    }),
  );
  return new CIP({
    config: { name: "any", systemPrompt: "Help.", defaultScaffoldId: "only", ...rules },
    registry,
    ...options,
  });
}
