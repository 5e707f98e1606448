export { feedFormatOf, readFeed, writeFeed } from "./node/feed-files.js";
export { type ReadTextOptions, readText, writeText } from "./node/text-files.js";
