import { type Expression, parseFormula } from "../formulas/parse-formula.js";

const SIGNS: Readonly<Record<string, string>> = { "+": "+", "-": "−", "*": "×", "/": "÷", "^": "^" };
const PRECEDENCE: Readonly<Record<string, number>> = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 3 };

/** What gives a formula's names and words. */
interface Vocabulary {
  valueAt(path: readonly string[]): string;
  word(key: string): string;
}

/** A formula as a reader would write it down, with values in place of its fields: "394 ÷ 60, rounded". */
export function formulaInWords(formula: string, vocabulary: Vocabulary): string {
  let tree: Expression;
  try {
    tree = parseFormula(formula);
  } catch {
    // A document may come from anywhere.
    return formula;
  }
  const inner = tree.kind === "call" && tree.operation === "round" ? tree.operands[0] : undefined;
  return inner ? `${write(inner, vocabulary)}, ${vocabulary.word("rounded")}` : write(tree, vocabulary);
}

function write(node: Expression, vocabulary: Vocabulary): string {
  if (node.kind === "name") return vocabulary.valueAt(node.path);
  if (node.kind !== "call") return node.kind === "number" ? node.digits : node.text;
  const { operation, operands } = node;
  const own = PRECEDENCE[operation];
  const written = operands.map((operand, at) => {
    const theirs = operand.kind === "call" ? PRECEDENCE[operand.operation] : undefined;
    const isLooser = theirs !== undefined && (operation === "negate" || (own !== undefined && theirs < own + at));
    const isPowerOfPower = own === 3 && theirs === 3;
    return isLooser || isPowerOfPower ? `(${write(operand, vocabulary)})` : write(operand, vocabulary);
  });
  const [first, second] = written;
  if (own) return `${first} ${SIGNS[operation]} ${second}`;
  if (operation === "negate") return `−${first}`;
  if (operation === "add_days" || operation === "add_months") {
    return `${first} + ${second?.includes(" ") ? `(${second})` : second} ${vocabulary.word(operation.slice(4))}`;
  }
  return `${vocabulary.word(operation)}(${written.join(", ")})`;
}
