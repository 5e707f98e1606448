import {
  CIP,
  type DomainConfig,
  MockProvider,
  type MockReply,
  type Provider,
  parseScaffold,
  ScaffoldRegistry,
} from "@cip/core";

/** Rent totals 2,410.20 and Food 100.30. */
export const ledger = [
  { date: "2026-03-01", category: "Rent", amount: 1205.1 },
  { date: "2026-03-09", category: "Food", amount: 60.1 },
  { date: "2026-04-01", category: "Rent", amount: 1205.1 },
  { date: "2026-04-12", category: "Food", amount: 40.2 },
];

interface Setup {
  replies?: MockReply[];
  chunkSize?: number;
  provider?: Provider;
  config?: Partial<DomainConfig>;
  /** Keys of the scaffold's YAML. */
  scaffold?: object;
}

/** A CIP with one scaffold and a model that gives the scripted replies. */
export function scriptedCip({ replies = [""], chunkSize = 3, provider, config, scaffold }: Setup) {
  const registry = new ScaffoldRegistry();
  const head = {
    id: "review",
    version: "1.0",
    domain: "money",
    display_name: "Review",
    description: "Reviews spending.",
  };
  registry.register(parseScaffold({ ...head, ...scaffold }));
  const model = new MockProvider({ replies, chunkSize });
  const domain = { name: "money", systemPrompt: "Help.", defaultScaffoldId: "review", ...config };
  return { model, cip: new CIP({ config: domain, registry, provider: provider ?? model }) };
}
