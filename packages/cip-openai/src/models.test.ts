import { expect, it } from "vitest";
import { acceptsTemperature } from "./models.js";

it.each(["gpt-4.1", "gpt-4o-mini", "gpt-5-chat-latest", "llama3.2", "olmo2", "gpt-5.4", "gpt-5.4-mini"])(
  "sends %s a temperature",
  (model) => {
    expect(acceptsTemperature(model)).toBe(true);
  },
);

it.each(["o1", "o4-mini", "gpt-5", "gpt-5.2-pro", "gpt-5.6-terra", "codex-mini-latest"])("sends %s none", (model) => {
  expect(acceptsTemperature(model)).toBe(false);
});
