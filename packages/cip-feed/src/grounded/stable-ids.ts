import type { EvidenceInput } from "@feed/core";
import { fingerprint } from "./grounding-state.js";

const LAST_ID = 9999;

const numberOf = (id: string): number => Number(id.slice(1));

/** Numbers that no block has had, then those of blocks that are gone, oldest first. */
function* freeNumbers(known: readonly string[], inUse: ReadonlySet<number>): Generator<number> {
  const retired = new Set(known.map(numberOf));
  for (let number = 1; number <= LAST_ID; number++) if (!retired.has(number) && !inUse.has(number)) yield number;
  for (const number of retired) if (!inUse.has(number)) yield number;
}

/**
 * Gives each block the id that it had in earlier turns, and a new block one that no other has had, so that a
 * citation in the history never comes to mean something else. Blocks past the format's last id are left out.
 */
export function assignStableIds(
  blocks: readonly EvidenceInput[],
  known: Readonly<Record<string, string>>,
  reserved: readonly string[],
): { blocks: EvidenceInput[]; ids: Record<string, string> } {
  const copies = new Map<string, number>();
  const keyed = blocks.map((block) => {
    const content = fingerprint([block.type, block.fields, block.note]);
    // Two equal records are two facts.
    const copy = copies.get(content) ?? 0;
    copies.set(content, copy + 1);
    return { block, key: `${content}.${copy}` };
  });

  const reservedNumbers = new Set(reserved.map(numberOf));
  const remembered = new Map(Object.entries(known).filter(([, id]) => !reservedNumbers.has(numberOf(id))));
  const keptIds = keyed.flatMap(({ key }) => remembered.get(key) ?? []);
  const free = freeNumbers([...remembered.values()], new Set([...reservedNumbers, ...keptIds.map(numberOf)]));

  const keyById = new Map([...remembered].map(([key, id]) => [id, key]));
  const numbered: EvidenceInput[] = [];
  for (const { block, key } of keyed) {
    const id = remembered.get(key) ?? nextId(free);
    if (id === undefined) continue;
    keyById.delete(id);
    keyById.set(id, key);
    numbered.push({ ...block, id });
  }
  return { blocks: numbered, ids: Object.fromEntries([...keyById].map(([id, key]) => [key, id])) };
}

function nextId(free: Iterator<number>): string | undefined {
  const { done, value } = free.next();
  return done ? undefined : `E${String(value).padStart(3, "0")}`;
}
