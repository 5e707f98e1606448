import type Anthropic from "@anthropic-ai/sdk";

export const DEFAULT_MODEL: Anthropic.Model = "claude-sonnet-5-6";

const MAX_TEMPERATURE = 1;
/** Claude 3 to 4.6. Later models answer 400 to any temperature. */
const TAKES_TEMPERATURE = /^claude-(?:3-|(?:opus|sonnet|haiku)-4(?:-[0-6])?(?:-\d{8})?$)/;

/** A name that is not Claude's belongs to a gateway, which is asked and may still refuse. */
export function acceptsTemperature(model: string, temperature: number): boolean {
  return temperature <= MAX_TEMPERATURE && (!model.startsWith("claude-") || TAKES_TEMPERATURE.test(model));
}

/** Claude 5 and later think unless told not to, and some cannot be told. Gateways put a prefix before the name. */
export function thinksByDefault(model: string): boolean {
  return /claude-(?:[a-z]+-(?:[5-9]|\d\d)\b|mythos)/.test(model);
}
