/** The fields in which compatible servers give a model's thinking, and which they want back with the tool results. */
export interface Thinking {
  /** DeepSeek, Kimi and vLLM. */
  reasoning_content?: string;
  /** OpenRouter. */
  reasoning_details?: unknown[];
  /** Gemini's signatures, by the id of the tool call that each belongs to. */
  extra_content?: Record<string, unknown>;
}
