import { type ResultBlock, resultBlocks } from "../result/result-blocks.js";
import type { QueryResult } from "../result/run-plan.js";
import { sizeOfBlocks } from "./block-lines.js";

/** A result with as many of its groups or records as fit. Its heads say how many are shown, and always cover all. */
export function blocksWithin(room: number, result: QueryResult): ResultBlock[] | undefined {
  let blocks = resultBlocks(result);
  let limit = Math.max(0, ...result.parts.map(({ groups, records }) => groups.length + records.length));
  for (let size = sizeOfBlocks(blocks); size > room; size = sizeOfBlocks(blocks)) {
    if (limit === 0) return undefined;
    limit = Math.max(0, Math.min(limit - 1, Math.floor((limit * room) / size)));
    blocks = resultBlocks(result, limit);
  }
  return blocks;
}
