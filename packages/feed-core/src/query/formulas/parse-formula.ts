import jsep from "jsep";
import { quote } from "../../document/quote.js";
import { formulaError } from "./term.js";

/** The parser recurses on brackets, and this keeps it far from the end of the stack. */
const MAX_FORMULA_LENGTH = 2000;

const OPERATORS: Readonly<Record<string, string>> = { "+": "+", "-": "-", "*": "*", "/": "/", "**": "^" };
const SPELLINGS: Readonly<Record<string, string>> = { "^": "**", "×": "*", "÷": "/", "−": "-" };

/** A formula as a tree. `E007.total` is the name `["E007", "total"]`; an operator is a call, and a sign is `negate`. */
export type Expression =
  | { readonly kind: "number"; readonly digits: string }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "name"; readonly path: readonly string[] }
  | { readonly kind: "call"; readonly operation: string; readonly operands: readonly Expression[] };

/** Reads arithmetic, names and calls. Nothing of it is ever run as code. */
export function parseFormula(formula: string): Expression {
  if (formula.length > MAX_FORMULA_LENGTH) {
    throw formulaError(`A formula has at most ${MAX_FORMULA_LENGTH} characters. Work it out in parts.`);
  }
  let tree: jsep.Expression;
  try {
    tree = jsep(formula.replace(/"[^"]*"|'[^']*'|[\^×÷−]/g, (found) => SPELLINGS[found] ?? found));
  } catch (error) {
    throw formulaError(`${quote(formula)} cannot be read: ${(error as Error).message}.`);
  }
  return toExpression(tree);
}

function toExpression(tree: jsep.Expression): Expression {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Literal" && typeof node.value === "number") return { kind: "number", digits: node.raw };
  if (node.type === "Literal" && typeof node.value === "string") return { kind: "text", text: node.value };
  if (node.type === "Identifier" || node.type === "MemberExpression") return { kind: "name", path: pathOf(node) };
  if (node.type === "UnaryExpression" && node.operator === "+") return toExpression(node.argument);
  if (node.type === "UnaryExpression" && node.operator === "-") return call("negate", [node.argument]);
  if (node.type === "CallExpression") return call(pathOf(node.callee).join(".").toLowerCase(), node.arguments);
  const operator = node.type === "BinaryExpression" ? OPERATORS[node.operator] : undefined;
  if (node.type !== "BinaryExpression" || !operator) {
    throw formulaError("A formula has fields such as E001.total, numbers without separators, + - * / ^ and functions.");
  }
  // The parser gives -a^b and (-a)^b the same tree.
  if (operator === "^" && node.left.type === "UnaryExpression") {
    throw formulaError("A sign before a power is ambiguous. Write -(a ^ b), or (0 - a) ^ b.");
  }
  return call(operator, [node.left, node.right]);
}

function call(operation: string, operands: readonly jsep.Expression[]): Expression {
  return { kind: "call", operation, operands: operands.map(toExpression) };
}

function pathOf(tree: jsep.Expression): string[] {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Identifier") return [node.name];
  if (node.type === "MemberExpression") {
    const key = node.computed ? node.property.value : node.property.name;
    if (typeof key === "string") return [...pathOf(node.object), key];
  }
  throw formulaError('Name a field as E001.total, or as E001["unit price"] where its key has other characters.');
}
