export type { CreateProvider, TagProvider } from "./commands/tag.js";
export { type RunFeedOptions, runFeed } from "./run-feed.js";
