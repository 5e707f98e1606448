import type { EvidenceInput } from "../feed-document.js";
import type { Budget } from "./budget.js";
import type { Section } from "./draft.js";
import { endsWithNewest, type PreparedList } from "./prepared-data.js";
import { recordBlocks } from "./record-blocks.js";

/** The blocks that found room, and how much did not. */
export interface Selection {
  readonly aggregates: readonly EvidenceInput[];
  readonly records: readonly EvidenceInput[];
  readonly aggregatesCut: boolean;
  readonly recordCount: number;
  readonly recordsLeftOut: number;
}

/** The most that objects outside the lists may take before the lesser aggregates have their turn. */
const SHARE_OF_SINGLES = 0.25;
const SHORT_LIST = 25;

/**
 * Shares the budget out: totals, first breakdowns, the objects outside the lists, the other aggregates, and then
 * the records, shortest list first, so that a long list crowds out nothing else.
 */
export function selectBlocks(
  sections: ReadonlyMap<Section, PreparedList>,
  lists: readonly PreparedList[],
  budget: Budget,
): Selection {
  const selector = new Selector(sections, lists, budget);
  selector.takeSections(["totals"], 1);
  selector.takeSections(["levels", "lead", "breakdown"], 0.9);
  const singles = selector.lists.filter(
    ({ kind, records }) => kind === "single" && Object.keys(records[0] ?? {}).length <= 80,
  );
  selector.takeLists(singles.slice(0, budget.blocks * SHARE_OF_SINGLES));
  selector.takeSections(["others", "months", "detail"], 0.5);
  selector.takeLists(selector.lists);
  return selector.selection();
}

/** For a reader who can ask for more: objects and short lists, then the totals, leading breakdown and months of the rest. */
export function selectFirstBlocks(
  sections: ReadonlyMap<Section, PreparedList>,
  lists: readonly PreparedList[],
  budget: Budget,
): Selection {
  const selector = new Selector(sections, lists, budget);
  selector.takeLists(
    selector.lists.filter(({ count }) => count <= SHORT_LIST),
    0.6,
  );
  selector.passOverWholeLists();
  selector.takeSections(["totals"], 0.5);
  selector.takeSections(["levels", "lead"], 0.6);
  // The months that find no room are the earliest, which few questions are about and every step would pay for.
  selector.takeSections(["months"], 0.25);
  selector.takeSections(["others"], 1);
  return selector.selection();
}

class Selector {
  /** The lists that have records to show. */
  readonly lists: readonly PreparedList[];
  readonly #sections: ReadonlyMap<Section, PreparedList>;
  #passedOver = new Set<PreparedList>();
  readonly #budget: Budget;
  readonly #taken = new Map<Section, EvidenceInput[]>();
  readonly #listed = new Map<PreparedList, { readonly blocks: EvidenceInput[]; readonly shown: number }>();

  constructor(sections: ReadonlyMap<Section, PreparedList>, lists: readonly PreparedList[], budget: Budget) {
    // An object that only holds other entities is no record.
    this.lists = lists.filter(
      (list) => list.kind !== "numbers" && (list.kind !== "single" || !recordBlocks(list, 0).next().done),
    );
    this.#sections = sections;
    this.#budget = budget;
  }

  /** Each section may take `share` of the room that is left. */
  takeSections(topics: readonly Section["topic"][], share: number): void {
    for (const [section, list] of this.#sections) {
      if (!topics.includes(section.topic) || this.#passedOver.has(list)) continue;
      this.#taken.set(section, this.#budget.takeSection(section, share));
    }
  }

  /** Gives no aggregates to the lists that are shown whole, unless the data has no other. */
  passOverWholeLists(): void {
    const whole = [...this.#listed].filter(([list, { shown }]) => shown === list.count).map(([list]) => list);
    if (whole.length < this.lists.length) this.#passedOver = new Set(whole);
  }

  /** The newest records of each list, or else the first, as far as they fit in `share` of the room that is left. */
  takeLists(lists: readonly PreparedList[], share = 1): void {
    const reserve = this.#budget.characters * (1 - share);
    for (const list of lists.toSorted((a, b) => a.count - b.count)) {
      if (this.#listed.has(list)) continue;
      const fromEnd = endsWithNewest(list.table);
      const taken: EvidenceInput[][] = [];
      const fits = (index: number): boolean => {
        const own: EvidenceInput[] = [];
        taken.push(own);
        return [...recordBlocks(list, index)].every((draft) => {
          const block = this.#budget.takeBlock(draft, reserve);
          return block && own.push(block);
        });
      };
      const { length } = list.records;
      let shown = 0;
      while (shown < length && fits(fromEnd ? length - 1 - shown : shown)) shown++;
      this.#listed.set(list, { blocks: (fromEnd ? taken.reverse() : taken).flat(), shown });
    }
  }

  selection(): Selection {
    const shownOf = (list: PreparedList): number => this.#listed.get(list)?.shown ?? 0;
    const blocksOf = (list: PreparedList): EvidenceInput[] =>
      (this.#listed.get(list)?.blocks ?? []).map((block) =>
        block.provenance?.kind === "record"
          ? { ...block, provenance: { ...block.provenance, complete: shownOf(list) === list.count } }
          : block,
      );
    return {
      aggregates: [...this.#sections.keys()].flatMap((section) => this.#taken.get(section) ?? []),
      records: this.lists.flatMap(blocksOf),
      aggregatesCut: [...this.#sections.keys()].some(
        (section) => (this.#taken.get(section)?.length ?? 0) < section.size,
      ),
      recordCount: this.lists.reduce((sum, { count }) => sum + count, 0),
      recordsLeftOut: this.lists.reduce((sum, list) => sum + list.count - shownOf(list), 0),
    };
  }
}
