const SYMBOLS: Readonly<Record<string, string>> = { times: "×", cdot: "×", div: "÷", approx: "≈" };
const STYLED = /\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|boxed)\{([^{}\n]{0,200})\}/g;
const COMMAND =
  /\\(times|cdot|div|approx|left|right|q?quad)(?![a-z])|\\(?:begin|end)\{[a-z*]{1,12}\}|\\[,;!()[\]]|\$\$|&(?==)|(?<==)>/g;
const GROUPED = /\d{1,3}(?:(?:\{,\}|\\,)\d{3}){1,5}(?:\.\d+)?(?:\\%)?/g;

/** Writes LaTeX as plain arithmetic of the same length. `\frac` stays, since it has no plain form that is as short. */
export function maskMath(text: string): string {
  if (!/\\|\$\$|\{,\}|=>/.test(text)) return text;
  return text
    .replace(GROUPED, (number) => number.replace(/\{,\}|\\,/g, ",").padEnd(number.length))
    .replace(STYLED, (styled, content: string) => `${content} `.padStart(styled.length))
    .replace(COMMAND, (command, name = "") => (SYMBOLS[name] ?? "").padStart(command.length));
}
