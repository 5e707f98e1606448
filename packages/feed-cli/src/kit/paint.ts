import { styleText } from "node:util";

/** Colours a text, or leaves it as it is. */
export type Paint = (style: "red" | "yellow" | "green" | "bold" | "dim", text: string) => string;

/** Colours only what goes to a terminal that wants it. */
export function painterFor(outputPath: string | undefined): Paint {
  const isColoured = outputPath === undefined && process.stdout.isTTY && process.stdout.hasColors();
  return (style, text) => (isColoured ? styleText(style, text) : text);
}
