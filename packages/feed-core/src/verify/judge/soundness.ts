import { flatMap } from "@cip-feed/text";
import { namingOf } from "../bind/identity.js";
import { slotOf } from "../bind/slot.js";
import { type Check, type Derivation, factOf, type Operand } from "../context/check.js";
import { holds } from "../context/mentions.js";
import { hasCue } from "../context/passage.js";
import { subjectsOf } from "../context/surroundings.js";
import type { Block, Fact } from "../facts/fact.js";
import { isStatistic } from "../facts/fields.js";
import { matches } from "../match/match.js";
import { isCalculated, type Signs } from "./signs.js";

/** Some two values of a block with this many figures give any small number. */
const CROWDED = 12;
const ADDITIVE: ReadonlySet<string> = new Set(["sum", "difference", "mean", "same"]);
const BY_RATE: ReadonlySet<string> = new Set(["markup", "base"]);

/** Whether a derivation is one that the statement cannot mean, however well its result fits. */
export function isUnsound(check: Check, derivation: Derivation, { isMisplaced, isElsewhere }: Signs): boolean {
  const { sentence, grounds } = check.setting;
  const used = flatMap(derivation.operands, ({ facts }) => facts);
  const unsaid = flatMap(derivation.operands, ({ facts, check: stated }) => (stated ? [] : facts));
  const isUncited = ({ block }: Fact): boolean => !grounds.cited.has(block.evidence.id);
  // Data is full of identities, so a value that is there can nearly always be worked out from its neighbours too.
  if (isMisplaced && used.some((fact) => matches(check.figure, check.targets, fact))) return true;
  if (isElsewhere && sentence.firm && unsaid.some(isUncited)) return true;
  return (
    derivation.operands.some((operand) => isStray(check, operand)) ||
    misusesShare(check, derivation) ||
    isDredged(check, derivation) ||
    !isOfCountedField(check, derivation)
  );
}

// One of many like records, of which the answer cites, names and states nothing.
function isStray(check: Check, { facts: [fact, another], check: stated }: Operand): boolean {
  if (!fact || another || stated || check.setting.grounds.cited.has(fact.block.evidence.id)) return false;
  if (check.setting.checks.some((other) => factOf(other)?.block === fact.block)) return false;
  return fact.field.values.length > 2 && namingOf(check, fact.block) === "unnamed";
}

// Where the evidence gives shares of a whole, they are no markups, and two of its parts are not the whole.
function misusesShare(check: Check, { operation, operands }: Derivation): boolean {
  if (operation === "part") return operands.some(({ facts: [fact] }) => fact?.block.facts.some(isShare));
  if (!operands.some(({ facts: [fact], check: stated }) => !stated && fact && isShare(fact))) return false;
  if (operation !== "rest" && operation !== "discount") return BY_RATE.has(operation);
  return operands.every(({ facts }) => facts.length < 2) && !speaksOfRest(check);
}

function isShare({ block, field }: Fact): boolean {
  return block.evidence.type === "calc" && field.terms.has("share");
}

// "Rent makes up 59%" is not what is left of Rent's 41%.
function speaksOfRest({ setting: { passage } }: Check): boolean {
  return hasCue(passage, 0, passage.tokens.length, "other", "negation", "than", "difference");
}

// In a large document two steps on values that go unsaid reach any figure, so something must announce them.
function isDredged(check: Check, { operation, operands }: Derivation): boolean {
  const { figure, setting } = check;
  if (!setting.grounds.index.isLarge || operands.length < 3 || operation === "sum") return false;
  const isRate = figure.kind === "quantity" && figure.period !== undefined;
  return !isRate && !isCalculated(check) && operands.some(({ check: stated, facts }) => !stated && facts.length > 0);
}

// A number of "tickets" comes of numbers of tickets.
function isOfCountedField(check: Check, derivation: Derivation): boolean {
  if (check.nouns.length === 0 || check.targets[0]?.unit) return true;
  return ADDITIVE.has(derivation.operation) ? addsCounted(check, derivation) : scalesCounted(check, derivation);
}

function addsCounted(check: Check, { operands }: Derivation): boolean {
  const mayBeCounted = (fact: Fact): boolean =>
    (isCounted(check, fact) || fact.block.facts.length < CROWDED) && isInvited(check, fact.block);
  return (
    operands.some((operand) => hasCounted(check, operand)) &&
    operands.every(({ facts }) => facts.length === 0 || facts.some(mayBeCounted))
  );
}

// Tickets also come of a rate, but then the statement gives one.
function scalesCounted(check: Check, { operation, operands }: Derivation): boolean {
  const hasRate = operands.some(
    ({ check: stated, facts, reading }) => reading.unit && (stated?.setting === check.setting || facts.length === 0),
  );
  const scaled = operation === "quotient" ? operands.slice(0, 1) : operands;
  const isScaled = scaled.some((operand) => hasCounted(check, operand));
  const isCrowded = operands.some(({ facts }) => facts.some(({ block }) => block.facts.length >= CROWDED));
  return isCrowded ? isScaled && hasRate : isScaled || hasRate || !slotOf(check);
}

function hasCounted(check: Check, { facts }: Operand): boolean {
  return facts.some((fact) => isCounted(check, fact));
}

// `open_tickets` are tickets too, but `total_tickets` and `average_tickets` are worked out already.
function isCounted({ nouns }: Check, { field }: Fact): boolean {
  const isWorkedOut = field.terms.has("total") || field.qualifiers.some(isStatistic);
  return nouns.some((noun) => noun === field || (field.key.includes(noun.key) && !isWorkedOut));
}

// Where the subject has a count of its own, another block's comes in only if it is cited or named.
function isInvited(check: Check, block: Block): boolean {
  return (
    !slotOf(check) ||
    check.setting.grounds.cited.has(block.evidence.id) ||
    subjectsOf(check).some((mention) => mention.strong && holds(mention, block))
  );
}
