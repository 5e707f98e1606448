import { flatMap } from "@cip-feed/text";
import { type Check, factOf } from "../context/check.js";
import { factsOf, subjectsOf } from "../context/surroundings.js";
import type { Field } from "../facts/fact.js";
import { within } from "../match/tolerance.js";

/** What a bare whole number counts, if anything near it has that many: the items of its list, blocks, subjects. */
export function countedBy(check: Check, neighbours: readonly Check[]): string | undefined {
  const target = check.targets.find(
    ({ unit, value }) =>
      Number.isInteger(value) && (!unit || unit.dimension === "multiple" || unit.dimension === "duration"),
  );
  const isPaired =
    check.figure.kind === "quantity" &&
    check.figure.partner &&
    [check.figure.from - 1, check.figure.to].some((at) => check.setting.passage.tokens[at]?.text === "-");
  if (!target || isPaired) return undefined;
  const { sentence, scope, passage, grounds } = check.setting;
  const mentions = subjectsOf(check);
  const isFew = grounds.index.blocks.size <= 32;
  const blocks = [...scope.slice(0, 8), ...flatMap(neighbours, (other) => factOf(other)?.block ?? []).slice(0, 8)];
  const noun = flatMap(
    passage.terms.slice(check.figure.to, check.figure.to + 3),
    (term) => (term && grounds.index.fieldsByTerm.get(term)) || [],
  );
  const near = [
    ...flatMap(blocks, (block) => [...block.labels.keys()]),
    ...(isFew ? factsOf(blocks).map(({ field }) => field) : []),
  ];
  // Evidence with breakdowns has its own counts, and repeats its fields in blocks that are no records.
  const hasCounts = grounds.index.breakdowns.length > 0 && grounds.index.isLarge;
  const fields = new Set<Field>(hasCounts ? noun.filter(({ labels }) => labels.size > 0) : [...noun, ...near]);
  const counts: (readonly [number, string])[] = [
    [sentence.items, "the items listed"],
    [sentence.ids.size, "the blocks cited"],
    [passage.mentions.filter(({ date }) => !date).length, "the subjects named"],
    ...flatMap(mentions, ({ labels }) =>
      labels.map(({ text, blocks: about }) => [about.length, `the blocks about ${text}`] as const),
    ),
    ...flatMap([...fields], ({ key, blockCount, labels }) => [
      [blockCount, `the blocks with ${key}`] as const,
      [labels.size, `the values of ${key}`] as const,
    ]),
  ];
  const found = target.unit ? counts.slice(0, 2) : counts;
  return found.find(([count]) => count > 0 && within(target, count))?.[1];
}
