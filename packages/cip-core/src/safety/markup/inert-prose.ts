import { withoutScriptUrls } from "./script-url.js";

/** Elements that load, run or hide something even with no attribute. */
const ACTIVE_ELEMENT =
  /^(?:applet|area|audio|base|bgsound|body|button|dialog|embed|form|frame|frameset|head|html|iframe|image|img|input|link|math|meta|noembed|noframes|noscript|object|picture|plaintext|pre|script|select|source|style|svg|template|textarea|title|track|video|xmp)$/i;
const HIDDEN_CONTENT = /<(script|style)\b[^<>]*>[^<]*<\/\1\s*>/gi;
/** A tag, a comment or an autolink. The closing bracket may be missing. */
const ANGLE = /<(?=[a-z/!?])([^<>]*)(>?)/gi;
const TAG = /^\/?([a-z][a-z\d-]*)(?=[\s/]|$)(.*)$/is;
const HARMLESS_ATTRIBUTE = /\s(href|title|lang|dir|align|colspan|rowspan|start)=(?:"([^"]*)"|'([^']*)')/gi;
const AUTOLINK = /^(?:[a-z][a-z\d+.-]+:|[\w.+-]+@)[^\s"']*$/i;
const COMMENT = /^!--(?:(?!--)[^"'])*--$/;

const DESTINATION = String.raw`<[^<>]*>|(?:[^\s()<>]|\([^\s()<>]*\))*`;
const TITLE = String.raw`[ \t]+(?:"[^"<]*"|'[^'<]*')`;
/** An inline link or image, or as much of one as is there. */
const LINK = new RegExp(
  String.raw`(?:(!?)\[([^[\]]*))?\]\((?:[ \t]{0,8}(${DESTINATION})(?:${TITLE})?[ \t]{0,8}\))?|!\[`,
  "g",
);
const LOCAL_FILE = /^\/?[\w.-]+(?:\/[\w.-]+)*$/;
const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const ACTIVE_SCHEME = /^(?:javascript|vbscript|data|blob|file|filesystem|view-source)$/i;

/**
 * Takes remote images, active HTML and script links out of a piece of one line that is not code. Whatever is left
 * unfinished is broken apart, so that no later text can complete it. A removal may join what lay around it: call
 * this until nothing changes.
 */
export function inertProse(text: string): string {
  const withoutHtml = text.replace(HIDDEN_CONTENT, "").replace(ANGLE, inertAngle);
  return withoutScriptUrls(withoutHtml.replace(LINK, inertLink));
}

function inertAngle(written: string, inside: string, closing: string, at: number, text: string): string {
  const [, name = "", attributes = ""] = TAG.exec(inside) ?? [];
  if (closing === "") return ACTIVE_ELEMENT.test(name) && attributes.includes("=") ? "" : `< ${inside}`;
  if (name === "") {
    // In a block of HTML an autolink is read as a tag, in which "/onclick=" is an attribute.
    if (AUTOLINK.test(inside)) return isSafeUrl(inside) && !/\/[a-z-]+=/i.test(inside) ? written : "";
    return COMMENT.test(inside) ? written : `< ${inside}>`;
  }
  const others = attributes.replace(HARMLESS_ATTRIBUTE, (attribute, key: string, double = "", single = "") =>
    key.toLowerCase() === "href" && !isSafeUrl(double + single) ? attribute : "",
  );
  if (!ACTIVE_ELEMENT.test(name) && !others.includes("=")) return written;
  // The digits on either side of a tag must not become one number.
  return /\d/.test(text[at - 1] ?? "") && /[\d.,]/.test(text[at + written.length] ?? "") ? " " : "";
}

function inertLink(
  written: string,
  bang: string | undefined,
  label: string | undefined,
  destination: string | undefined,
  at: number,
  text: string,
): string {
  // An image by reference becomes a link, which loads nothing. After a word, the mark is an exclamation.
  if (written === "![") return /\S/.test(text[at - 1] ?? "") ? "! [" : "[";
  if (destination === undefined) return `${written.slice(0, -1)} (`;
  // Where a renderer does not take this for one link, it may find another inside, or a later end.
  const isPlain = !/!\[|\]\(/.test(written.slice(written.indexOf("](") + 1));
  if (bang) return isPlain && LOCAL_FILE.test(destination) && !/[\\<`]/.test(written) ? written : (label ?? "");
  return isPlain && isSafeUrl(destination.replace(/^<|>$/g, "")) ? written : (label ?? "]");
}

/** A scheme must be written out plainly, since entities, escapes and white space can all disguise one. */
function isSafeUrl(url: string): boolean {
  const scheme = SCHEME.exec(url)?.[1];
  return scheme === undefined ? /^[^:&\\/?#]*(?:[/?#]|$)/.test(url) : !ACTIVE_SCHEME.test(scheme);
}
