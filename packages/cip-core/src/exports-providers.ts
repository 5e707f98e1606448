export { Conversation, type ConversationOptions } from "./conversation/conversation.js";
export { MemoryStore, type MemoryStoreOptions } from "./conversation/memory-store.js";
export { fallback } from "./llm/fallback.js";
export { MockProvider, type MockProviderOptions, type MockReply } from "./llm/mock-provider.js";
