const FENCE = /^(?:`{3,}|~{3,})/;
const FENCE_LINE = /^([ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)(```[^\r\n]*|~~~[^\r\n]*)/gm;

/** The backticks or tildes with which this line opens a code block, if it does. */
export function openingFence(line: string): string | undefined {
  const fence = FENCE.exec(line)?.[0];
  return fence?.startsWith("`") && line.includes("`", fence.length) ? undefined : fence;
}

/** Whether this line ends the code block that `fence` opened. */
export function closesFence(line: string, fence: string): boolean {
  return line.startsWith(fence) && FENCE.exec(line)?.[0] === line.trimEnd();
}

/** What must follow `text` to close the code block that it leaves open. Empty if it leaves none open. */
export function codeClosing(text: string): string {
  let open: { readonly indent: string; readonly fence: string } | undefined;
  for (const [, indent = "", line = ""] of text.matchAll(FENCE_LINE)) {
    const fence = openingFence(line);
    if (!open) open = fence === undefined ? undefined : { indent, fence };
    else if (closesFence(line, open.fence)) open = undefined;
  }
  if (!open) return "";
  return (text.endsWith("\n") ? "" : "\n") + open.indent.replace(/[^\t>]/g, " ") + open.fence;
}
