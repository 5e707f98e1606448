import type { Provenance } from "../../document/provenance.js";
import type { EvidenceInput } from "../../feed-document.js";
import { passagesOf } from "../../passages/passages-of.js";
import { overviewOfAsync } from "../../tables/overview.js";
import { fingerprint } from "../fingerprint.js";
import { fromJsonText } from "../plan/read-input.js";
import { sizeOfBlock, thatFit } from "./block-lines.js";
import { type DataSettings, prepareFor } from "./open-data.js";

/** What the user's own tool gave, as blocks. `isWhole` is false if some of it found no room. */
export async function blocksOfToolResult(
  { tool, input, result }: { readonly tool: string; readonly input: unknown; readonly result: unknown },
  room: number,
  { locale, privateFields, maskCell, signal }: DataSettings,
): Promise<{ blocks: EvidenceInput[]; isWhole: boolean }> {
  const value = fromJsonText(result);
  const call = `t${fingerprint(JSON.stringify([tool, input])).slice(-8)}`;
  // The input stays out of the document: it is the model's, and may repeat what the person wrote.
  const marked = ({ provenance, ...block }: EvidenceInput): EvidenceInput => {
    const own: Provenance = provenance ?? { kind: "object" };
    return { ...block, provenance: { ...own, result: [call, own.result].filter(Boolean).join("/"), call: { tool } } };
  };
  if (typeof value === "string") {
    const passages = value.trim() === "" ? [] : passagesOf([{ text: maskCell?.(value) ?? value, title: tool }]);
    const blocks = thatFit(passages, room, sizeOfBlock);
    return { blocks: blocks.map(marked), isWhole: blocks.length === passages.length };
  }
  const data = typeof value === "object" || value === undefined ? value : { [tool]: value };
  const prepared = await prepareFor(data, { locale, privateFields, maskCell, signal });
  const { blocks, whole } = await overviewOfAsync(prepared, {
    maxCharacters: room,
    sizeOf: sizeOfBlock,
    fill: true,
    signal,
  });
  return { blocks: blocks.map(marked), isWhole: whole };
}
