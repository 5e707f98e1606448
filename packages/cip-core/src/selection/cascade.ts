import { CipError } from "../errors.js";
import type { ScaffoldRegistry } from "../scaffold/registry.js";
import type { Scaffold } from "../scaffold/scaffold.js";
import { choices } from "../scaffold/spelling.js";
import type { Choice } from "./explain.js";
import { isFollowUp } from "./follow-up.js";
import { type Candidate, Matcher } from "./matcher.js";
import type { Tuning } from "./params.js";
import { checkQuestion } from "./question.js";
import type { SelectionMode, SelectionRequest } from "./selection.js";
import type { Word } from "./vocabulary.js";

/** A registry gives the same list until it changes, so its index is built once, for all the engines that share it. */
const matchers = new WeakMap<readonly Scaffold[], Matcher>();

/** Chooses by the caller's id, else the tool, else the question's words, else the default. */
export function choose(
  registry: ScaffoldRegistry,
  request: SelectionRequest,
  tuning: Tuning,
  defaultId: string | undefined,
  meanings?: readonly number[],
): Choice {
  const { userInput = "", scaffoldId, toolName } = request;
  checkQuestion(userInput);
  if (scaffoldId) return settled(lookUp(registry, scaffoldId), "caller_id");
  const sharing = toolName ? registry.findByTool(toolName) : [];
  if (sharing.length === 1) return settled(sharing[0] as Scaffold, "tool_match");

  const matcher = matcherOf(registry.all());
  const words = matcher.index.vocabulary.read(userInput);
  if (sharing.length > 1) {
    // Where the words say nothing, the bias alone still chooses.
    const ranked = matcher
      .rank(words, tuning, { among: sharing, meanings })
      .sort((a, b) => b.result.score - a.result.score || b.result.bias - a.result.bias);
    return won(ranked[0] as Candidate, ranked, "tool_match", tuning);
  }
  const ranked = matcher.rank(words, tuning, { meanings });
  const winner = pickWinner(words, ranked, tuning);
  if (winner) return won(winner, ranked, "scored", tuning);
  if (defaultId === undefined) {
    throw new CipError(
      "no_scaffold",
      "No scaffold fits the question, and there is no default. Set defaultScaffoldId (default_scaffold_id in _domain.yaml).",
    );
  }
  return {
    ...settled(lookUp(registry, defaultId), "default"),
    scores: ranked.map(({ result }) => result),
    confidence: 0,
  };
}

/** Whether the choice will depend on the question. */
export function needsScores(registry: ScaffoldRegistry, { scaffoldId, toolName }: SelectionRequest): boolean {
  return !scaffoldId && registry.size > 1 && !(toolName && registry.findByTool(toolName).length === 1);
}

function matcherOf(scaffolds: readonly Scaffold[]): Matcher {
  let matcher = matchers.get(scaffolds);
  if (!matcher) {
    matcher = new Matcher(scaffolds);
    matchers.set(scaffolds, matcher);
  }
  return matcher;
}

function pickWinner(words: readonly Word[], ranked: readonly Candidate[], tuning: Tuning): Candidate | undefined {
  const best = ranked.find(({ merit }) => merit > 0 && merit >= tuning.minConfidence);
  const previous = ranked.find(({ result }) => result.scaffoldId === tuning.context.previousScaffoldId);
  if (!previous || previous === best || !isFollowUp(words, previous, best)) return best;
  const { matched } = previous.result;
  return {
    ...previous,
    result: { ...previous.result, matched: { ...matched, context: [...matched.context, "follow_up"] } },
  };
}

function won(
  { entry, result }: Candidate,
  ranked: readonly Candidate[],
  selectionMode: SelectionMode,
  tuning: Tuning,
): Choice {
  const others = ranked.filter((other) => other.entry !== entry).map((other) => other.result);
  const ambiguous = others[0] !== undefined && result.score - others[0].score < tuning.ambiguityMargin;
  return {
    scaffold: entry.scaffold,
    selectionMode,
    scores: [result, ...others],
    confidence: Math.min(1, result.score),
    ambiguous,
  };
}

function settled(scaffold: Scaffold, selectionMode: SelectionMode): Choice {
  return { scaffold, selectionMode, scores: [], confidence: 1, ambiguous: false };
}

function lookUp(registry: ScaffoldRegistry, id: string): Scaffold {
  const scaffold = registry.get(id);
  if (scaffold) return scaffold;
  const known = registry.all().map((other) => other.id);
  throw new CipError(
    "unknown_scaffold",
    `No scaffold has the id "${String(id).slice(0, 100)}". ${choices(String(id), known)}`,
  );
}
