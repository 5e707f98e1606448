export type { DataFormat, ReadDataOptions } from "./node/data/options.js";
export { readData } from "./node/data/read-data.js";
export { feedFormatOf, readFeed, writeFeed } from "./node/feed-files.js";
export { type ReadTextOptions, readText, writeText } from "./node/text-files.js";
