import { describe, expect, it } from "vitest";
import { assignStableIds } from "./stable-ids.js";

const blocks = (...names: string[]) => names.map((name) => ({ fields: { name } }));
const idsOf = (numbered: ReturnType<typeof assignStableIds>) => numbered.blocks.map(({ id }) => id);

describe("assignStableIds", () => {
  it("keeps a block's id and never gives it to another", () => {
    const first = assignStableIds(blocks("a", "b"), {}, []);
    const second = assignStableIds(blocks("c", "b"), first.ids, []);
    expect(idsOf(second)).toEqual(["E003", "E002"]);
    expect(idsOf(assignStableIds(blocks("a"), second.ids, []))).toEqual(["E001"]);
  });

  it("numbers equal records apart", () => {
    expect(idsOf(assignStableIds(blocks("a", "a"), {}, []))).toEqual(["E001", "E002"]);
  });

  it("keeps clear of a supplied document's ids, however they are padded", () => {
    const { ids } = assignStableIds(blocks("a"), {}, []);
    expect(idsOf(assignStableIds(blocks("a"), ids, ["E1", "E0002"]))).toEqual(["E003"]);
  });

  it("reuses the longest unused id once all have been given out", () => {
    const full = assignStableIds(blocks(...Array.from({ length: 9999 }, (_, n) => String(n))), {}, []);
    const next = assignStableIds(blocks("0", "new"), full.ids, []);
    expect(idsOf(next)).toEqual(["E001", "E002"]);
    expect(Object.keys(next.ids)).toHaveLength(9999);
  });
});
