export { Conversation, type ConversationOptions } from "./conversation/conversation.js";
export { MemoryStore, type MemoryStoreOptions } from "./conversation/memory-store.js";
export { fallback } from "./llm/fallback.js";
export { MockProvider, type MockProviderOptions, type MockReply } from "./llm/mock-provider.js";
export type { Vendor, VendorCall, VendorOptions, VendorRequest, VendorUpdate } from "./llm/vendor/vendor.js";
export { vendorProvider } from "./llm/vendor/vendor-provider.js";
