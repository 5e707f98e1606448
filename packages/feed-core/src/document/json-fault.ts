/** Where and why `JSON.parse` refused a text, without the piece of it that the engine's own message quotes. */
export function jsonFault(text: string, error: unknown): { line: number; reason: string } {
  const { message } = error as SyntaxError;
  const reason = message
    .replace(/(?:, (?:\.\.\.)?".*| (?:in JSON )?at position.*)$/s, "")
    .replace(/^".*/s, "Unexpected text");
  const position = /position (\d+)/.exec(message)?.[1] ?? offsetOfExcerpt(text, message);
  return { line: text.slice(0, Number(position)).split("\n").length, reason };
}

/** For an unexpected token the engine gives no position, but ten characters on each side of it. */
function offsetOfExcerpt(text: string, message: string): number {
  const [, token = "", cut, excerpt] = /token '(.+?)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  if (excerpt === undefined) return text.trimEnd().length;
  return Math.max(0, text.indexOf(excerpt)) + (cut ? 10 : Math.max(0, excerpt.indexOf(token)));
}
