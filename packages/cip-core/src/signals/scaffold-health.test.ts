import { expect, it } from "vitest";
import { parseScaffold } from "../index.js";
import { analyzeScaffold } from "../signals.js";

const items = (count: number) => Array.from({ length: count }, (_, index) => `item ${index}`);
const identity = { id: "s", version: "1", domain: "d", display_name: "S", description: "A scaffold" };

it("divides each count by its cap, counting five knowledge items at most", () => {
  const health = analyzeScaffold(
    parseScaffold({
      ...identity,
      applicability: { tools: items(1), keywords: items(10), intent_signals: items(10) },
      reasoning_framework: { steps: items(4) },
      domain_knowledge_activation: items(9),
      output_calibration: {
        format: "table",
        format_options: ["table", "bullet_points"],
        max_length_guidance: "short",
        must_include: items(1),
        never_include: items(1),
      },
      guardrails: { disclaimers: items(1), prohibited_actions: items(1) },
    }),
  );
  expect(health).toMatchObject({
    scaffoldId: "s",
    layers: { applicability: 1, reasoning: 0.75, output: 0.5, guardrails: 0.2 },
    weakestLayer: "guardrails",
    signal: "friction_detected",
  });
});

it("reads an empty scaffold as baseline", () => {
  expect(analyzeScaffold(parseScaffold(identity))).toMatchObject({
    layers: { applicability: 0, reasoning: 0, guardrails: 0 },
    signal: "baseline",
  });
});
