import { lazy } from "@cip-feed/text";

/** What a browser or a Markdown parser skips inside a scheme. */
const SKIPPED = String.raw`(?:[\\\t]|&(?:tab|newline);|&#0*(?:9|1[03]);?|&#x0*[9ad];?){0,16}`;

/** A word, with any of its characters written as an entity. */
function disguised(word: string): string {
  const spellings = [...word].map((character) => {
    const codes = [character, character.toUpperCase()].map((each) => each.charCodeAt(0));
    const entities = codes.map((code) => `&#0*${code};?|&#x0*${code.toString(16)};?`).join("|");
    return `(?:${character}|${entities}${character === ":" ? "|&colon;" : ""})`;
  });
  return spellings.join(SKIPPED);
}

// Prose has a space after the colon of "JavaScript:" or "Data:", and a data URL has a comma before its content.
const scriptUrl = lazy(() => {
  const [script, data] = [`${disguised("javascript:")}|${disguised("vbscript:")}`, disguised("data:")];
  const inBrackets = String.raw`<\s{0,16}(?:${script}|${data})[^<>]*>?`;
  const bare = String.raw`(?<![\p{L}\p{N}/])(?:${script}|${data}(?=[^\s*_]{0,200}[,;]|[a-z]{1,20}/))(?![*_]+(?:\s|$))\S+`;
  return new RegExp(`${inBrackets}|${bare}`, "giu");
});

/** Removes `javascript:` and `data:` URLs wherever they stand, since a link's definition may be anywhere. */
export function withoutScriptUrls(text: string): string {
  return text.replace(scriptUrl(), "");
}
