export { feedFormatOf, readFeed, writeFeed } from "./node/feed-files.js";
export { type ReadTextOptions, readText, writeText } from "./node/text-files.js";
export * from "./passages/files/index.js";
export * from "./tables/files/index.js";
