import { expect, it } from "vitest";
import { acceptsTemperature } from "./models.js";

it.each([
  ["claude-opus-4-6", 0.3, true],
  ["claude-haiku-4-5-20251001", 1, true],
  ["claude-sonnet-4-20250514", 0, true],
  ["a-gateway-alias", 0.3, true],
  ["claude-opus-4-6", 1.5, false],
  ["claude-opus-4-7", 0.3, false],
  ["claude-sonnet-5", 0.3, false],
  ["claude-fable-5-2", 0.3, false],
])("%s at temperature %d: %s", (model, temperature, accepted) => {
  expect(acceptsTemperature(model, temperature)).toBe(accepted);
});
