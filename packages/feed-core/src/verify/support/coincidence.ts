import type { Claim } from "../claim.js";
import { type Block, type Fact, isAggregate, type Label } from "../evidence/model.js";
import { fieldWordsOf, isDescribedAs, isOfNamedField, subjectsOf } from "../reading/attachment.js";
import { isIn } from "../reading/mentions.js";
import { countShared } from "../vocabulary.js";
import { digitsOf } from "./tolerance.js";

/** A number with this many digits is not somewhere else in the evidence by chance. */
const TELLING_DIGITS = 1.5;
/** Counts, scores and whole percentages stay below this. */
const SMALL = 200;
/** A block with more values than this holds most small numbers. */
const FEW_VALUES = 8;

/** Whether a figure is precise enough that a match is unlikely to be luck. */
export function isTelling({ targets }: Claim): boolean {
  return targets.every((target) => digitsOf(target) >= TELLING_DIGITS);
}

/** Whether a figure is of the kind that is all over a table. */
export function isSmallWholeNumber({ figure, targets: [target] }: Claim): boolean {
  if (figure.kind !== "quantity" || figure.hedge || target?.step !== 1) return false;
  return Math.abs(target.value) < SMALL && target.unit?.dimension !== "money";
}

/** Whether a value that a statement does not cite equals its figure by luck: the words point to another subject or thing. */
export function isLookalike(claim: Claim, { block, field, readings, text }: Fact): boolean {
  // A number in a longer text, as in "128 x 160 pixels", has more than its digits in common with a figure.
  if (block.evidence.fields[field.key] !== text || !isSmallWholeNumber(claim)) return false;
  // Degrees or metres tell which kind of value is meant.
  const said = claim.targets[0]?.unit?.dimension;
  const known = readings[0]?.unit?.dimension;
  if (said && said !== "ratio" && said !== "multiple" && (said !== "duration" || known)) return false;
  if (hasOtherSubject(claim, block)) return true;
  if (field.isCount || field.terms.size === 0) return false;
  const { near } = fieldWordsOf(claim);
  if (countShared(field.terms, near) > 0) return false;
  if (isAggregate(block)) return true;
  return block.facts.length > FEW_VALUES && (countsNoun(claim) || !namesSubject(claim, block));
}

// "Five games" counts games. The noun of "3-of-5 shooting" says nothing of either number.
function countsNoun(claim: Claim): boolean {
  const { figure, statement } = claim;
  const { tokens } = statement.wording;
  return (
    fieldWordsOf(claim).nouns.length > 0 &&
    claim.targets[0]?.unit?.dimension !== "duration" &&
    !!tokens[figure.from]?.spaced &&
    !!tokens[figure.from + 1]?.spaced &&
    tokens[figure.from + 1]?.kind === "word"
  );
}

// A label that many records share, such as their town, does not tell which of them is meant.
function namesSubject(claim: Claim, block: Block): boolean {
  const possible = [...subjectsOf(claim).possible, ...claim.statement.wording.mentions];
  const isOwn = (label: Label): boolean =>
    block.labels.has(label) && (block.provenance.kind !== "record" || label.blocks.length < FEW_VALUES);
  return (
    possible.length === 0 || block.subjectColumns.length === 0 || possible.some(({ labels }) => labels.some(isOwn))
  );
}

function hasOtherSubject(claim: Claim, block: Block): boolean {
  const { own, inherited } = subjectsOf(claim);
  const names = (own.length > 0 ? own : [...inherited, ...claim.statement.wording.mentions]).filter(
    ({ isFirm, isProper }) => isFirm && isProper,
  );
  return (
    names.length > 0 &&
    !names.some((name) => isIn(name, block)) &&
    (block.subjectColumns.length > 0 || isAggregate(block))
  );
}

/** Whether a figure is a value with two digits swapped, one changed, or a zero too many or too few. */
export function isSlip({ figure, statement }: Claim, value: string): boolean {
  const written = statement.wording.text.slice(figure.start, figure.end);
  const [said = "", known = ""] = [written, value].map((text) => text.replace(/\D/g, ""));
  const changed = [...said].filter((digit, at) => digit !== known[at]).length;
  if (said.replace(/0+$/, "") === known.replace(/0+$/, "")) return true;
  return said.length === known.length && (changed === 1 || [...said].sort().join() === [...known].sort().join());
}

/** Whether an uncited figure counts what a field counts, as "two refills" does, and no word says that it is worked out. */
export function isPlainCount(claim: Claim): boolean {
  const cues = ["whole", "difference", "above", "below", "rise", "fall", "mean", "product"] as const;
  // "Three times a day" is read off a label, and never worked out.
  if (claim.per && claim.targets.some(({ unit }) => unit?.dimension === "multiple"))
    return !isDescribedAs(claim, "mean");
  return claim.statement.cited.length === 0 && isOfNamedField(claim) && !isDescribedAs(claim, ...cues);
}
