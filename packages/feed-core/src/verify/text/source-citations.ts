import type { Citation } from "../report.js";
import type { SourceNames } from "./source-names.js";

const NOUN =
  "(?:passages?|sources?|documents?|docs?|context|chunks?|excerpts?|refs?|references?|citations?|cite|quellen?)";
const NUMBERS = String.raw`#?\d{1,3}(?:(?:,? and |,? & |, ?| ?[-–] ?)\d{1,3}){0,30}(?![.,]?\d|\w| ?%)`;
const LOCATOR = String.raw`(?:pp?\.?|pages?|§|sec\.|section|para\.?|paragraph|lines?|table|S\.) ?\d{1,4}(?:[-–.]\d{1,4})?`;

const BRACKETED = String.raw`\[\[?[^\[\]\n]{1,300}\]\]?(?:\((?<address>[^\s()]{1,2000})\))?|【[^【】\n]{1,300}】`;
const PARENTHESISED = String.raw`\([^()\[\]\n]{3,300}\)`;
const MENTION = String.raw`(?<lead>\b(?:according to|per|see|sources?:) )?\b(?:passages?|sources?|documents?) ${NUMBERS}`;
const CANDIDATE = new RegExp(`${BRACKETED}|${PARENTHESISED}|(?<mention>${MENTION})`, "gi");

const LEAD = /^(?:see(?: also)?|cf\.|from|per|according to|as (?:stated|mentioned) in) /i;
const LABEL = new RegExp(String.raw`^${NOUN}(?:\.?: ?|[._ -]?(?=#?\d))`, "i");
const LOCATORS = new RegExp(String.raw`[,;:]? ?\b${LOCATOR}|[,;:]? ?§ ?[\d.]+`, "gi");
const FILE_SEARCH = /^(\d+)(?::(\d+))?†(.*)$/;
const FILE_NAME = /^[^\s,;]+\.(?:md|txt|pdf|docx|html?)$/i;
const RANGE = /^(\d{1,3}) ?[-–] ?(\d{1,3})$/;

/** What a mark names: sources that exist, and names that none has. */
interface Named {
  readonly positions: readonly number[];
  readonly unknown: readonly string[];
}

/** Finds the marks that cite a source by its id, position or title, as `[2]` and `[policy.md, p. 17]` do. */
export function readSourceCitations(text: string, names: SourceNames): Citation[] {
  const known = new Map<string, readonly string[] | undefined>();
  const citations: Citation[] = [];
  const candidates = new RegExp(CANDIDATE);
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const [written] = match;
    if (!known.has(written)) known.set(written, idsOf(match, names));
    const ids = known.get(written);
    if (ids) citations.push({ start: match.index, end: match.index + written.length, text: written, ids });
    // An aside that is no citation may still hold one.
    else candidates.lastIndex = match.index + 1;
  }
  return citations;
}

function idsOf({ 0: written, groups = {} }: RegExpExecArray, names: SourceNames): readonly string[] | undefined {
  const { address, mention, lead } = groups;
  // "Passage 3 does not say" holds no figure, and cites nothing either.
  if (mention && !lead) return [];
  const linked = address ? names.named(address) : [];
  if (linked.length > 0) return names.blocksOf(linked);
  const mark = address ? written.slice(0, -address.length - 2) : written;
  const inner = mention ? mention.slice(lead?.length) : mark.replace(/^[[(【]+\^?|\\?[\])】]+$/g, "").trim();
  const named = readMark(inner.replace(LEAD, ""), !written.startsWith("("), names);
  if (!named) return undefined;
  const ids = names.blocksOf(named.positions);
  return named.unknown.length > 0 ? [...ids, ...named.unknown.map((name) => `[${name}]`)] : ids;
}

/** Round brackets also hold asides, so what is in them must have a label, a page or a file's name. */
function readMark(inner: string, isSquare: boolean, names: SourceNames): Named | undefined {
  const search = FILE_SEARCH.exec(inner);
  if (search) return { positions: fileSearchSources(search, names), unknown: [] };
  const bare = inner.replace(LOCATORS, "");
  const isLabelled = LABEL.test(bare);
  if (!isSquare && !isLabelled && bare === inner && !FILE_NAME.test(bare)) return undefined;
  if (bare === "") return { positions: [], unknown: [] };
  const whole = [inner, bare, bare.replace(LABEL, "")].map((name) => names.named(name)).find(({ length }) => length);
  if (whole && /\p{L}/u.test(bare.replace(LABEL, ""))) return { positions: whole, unknown: [] };
  const items = bare.split(/ ?[,;&] ?(?:and )?| and /).map((item) => {
    const name = item.replace(LABEL, "").replace(/^\^/, "");
    return {
      name,
      positions: [...(name === item || name.startsWith("#") ? [] : names.named(item)), ...sourcesOf(name, names)],
    };
  });
  const isName = ({ name, positions }: (typeof items)[number]): boolean =>
    positions.length > 0 || /^#?\d{1,3}$/.test(name) || RANGE.test(name) || FILE_NAME.test(name);
  const unknown = items.filter(({ positions }) => positions.length === 0);
  const positions = items.flatMap((item) => item.positions);
  if (items.every(isName)) return { positions, unknown: unknown.map(({ name }) => name) };
  // What follows a title, as in "[Returns policy, Warranty]", is a place in that source.
  if (items[0]?.positions.length && (isLabelled || /\p{L}/u.test(items[0].name))) return { positions, unknown: [] };
  return isSquare && isLabelled ? { positions: [], unknown: [bare.replace(LABEL, "")] } : undefined;
}

function sourcesOf(name: string, names: SourceNames): number[] {
  if (/^#\d+$/.test(name)) return names.at(Number(name.slice(1)));
  if (/^\d+$/.test(name)) return names.numbered(Number(name));
  const [, from, to] = (RANGE.exec(name) ?? []).map(Number);
  if (from === undefined || to === undefined) return names.named(name);
  if (names.numbered(from).length === 0 || names.numbered(to).length === 0) return [];
  return Array.from({ length: to - from + 1 }, (_, step) => names.numbered(from + step)).flat();
}

/**
 * In OpenAI's `【4:0†source】` the numbers count messages and search results, which need not be the caller's sources.
 * Without a name that we know, either may be a position, and where neither is, any source may be meant.
 */
function fileSearchSources([, first, second, name = ""]: RegExpExecArray, names: SourceNames): number[] {
  const byNumber = [...names.numbered(Number(first)), ...names.at(Number(second) + 1)];
  return [names.named(name), names.named(`${first}:${second}`), byNumber].find(({ length }) => length) ?? names.all;
}
