export { type OpenAIEmbedderOptions, openaiEmbedder } from "./embedder.js";
export { type OpenAIOptions, openai } from "./openai.js";
