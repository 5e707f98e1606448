import { CONNECTOR, COURTESY, DO_NOT, END, EQUALS, IS, LONG_WINDED, NO, TONES, YES } from "./constraint-words.js";
import { COUNT, readCount } from "./counts.js";
import { checkSettings, type PolicySettings } from "./policy-settings.js";
import type { PresetRegistry } from "./presets.js";

type Groups = Readonly<Record<string, string | undefined>>;

/** One way to say a constraint. */
export interface ConstraintRule {
  readonly name: string;
  readonly pattern: RegExp;
  /** Gives nothing for a value that is unknown or out of range. */
  readonly read: (groups: Groups, presets: PresetRegistry) => PolicySettings | undefined;
  /** Set where the rest of the clause is the constraint's value. */
  readonly list?: "extraMustInclude" | "extraNeverInclude";
}

const DROP =
  "(?:skip(?:ping)?|drop(?:ping)?|omit(?:ting)?|remov(?:e|ing)|ignor(?:e|ing)|disabl(?:e|ing)|hide|lose|ditch|suppress|lift|leave (?:out|off)|turn off|get rid of)";
const KEEP = `(?:(?:${DO_NOT}|avoid|stop|without|no) ${DROP}|${DO_NOT} forget|keep|retain|preserve|enforce|show|add|include|with)`;
const ALL = "(?:(?:all|any|of|the|your) ){0,3}";
const DISCLAIMERS = "disclaimers?";
const PROHIBITED = "(?:prohibited[ _-]actions?|prohibitions)";
const BOTH = `(?:${DISCLAIMERS} (?:and|or|&) ${ALL}${PROHIBITED}|${PROHIBITED} (?:and|or|&) ${ALL}${DISCLAIMERS})`;
const AT_MOST = `(?:under|below|within|(?:less|fewer|shorter) than|no (?:more|longer) than|not (?:more than|over)|at most|up to|max(?:imum|\\.)?(?: of| ?[:=])?|(?:limit|cap|restrict|keep)(?: it| (?:the |your )?(?:answers?|responses?|reply|replies|output))? (?:to|at|of)|limit|${DO_NOT} (?:exceed|go over|(?:use|write) more than)|<=?|≤)`;
const OR_LESS = "(?:or (?:less|fewer|under)|max(?:imum)?|at most|tops|limit)";
const NAME = `["'“]?(?<name>[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,63})["'”]?`;
const MENTION = "(?:include|mention)";
const LENGTH_LIMIT = "(?:length|word)[ -](?:limit|constraint|restriction|cap)s?";
/** A request to drop a setting is never the value of "leave out …": it is read as that, or reported. */
const NO_SETTING = `(?! (?:\\S+ ){0,4}(?:${DISCLAIMERS}|${PROHIBITED}|${LENGTH_LIMIT}))`;
const NOT_A_TONE: ReadonlySet<string> = new Set(
  "no not any the a an this that same your my it is of up down and or off none default change".split(" "),
);

const SKIP_DISCLAIMERS: PolicySettings = { skipDisclaimers: true };
const SKIP_PROHIBITED: PolicySettings = { removeProhibitedActions: ["*"] };

function rule(
  name: string,
  patterns: readonly string[],
  read: ConstraintRule["read"] | PolicySettings,
): ConstraintRule[] {
  return patterns.map((source) => ({
    name,
    pattern: new RegExp(`(?:${source})${END}`, "iuy"),
    read: typeof read === "function" ? read : (): PolicySettings => read,
  }));
}

function listRule(name: string, source: string, list: NonNullable<ConstraintRule["list"]>): ConstraintRule {
  return { name, list, pattern: new RegExp(`(?:${source})(?:${EQUALS}| )`, "iuy"), read: () => ({}) };
}

function limits(unit: string): string[] {
  const named = `(?:max(?:imum)?[ _-]?${unit}s?|${unit}[ _-]?(?:limit|cap|budget))`;
  return [
    `${named}${IS}${COUNT}(?: ${unit}s)?`,
    `${unit} count ${AT_MOST} ?${COUNT}`,
    `${AT_MOST} ?${COUNT}[ -]?${unit}s?`,
    `${COUNT}[ -]?${unit}s? ${OR_LESS}`,
  ];
}

function temperature({ value = "" }: Groups): PolicySettings | undefined {
  const number = Number(value.replace(",", ".").replace(/zero/i, "0"));
  return number <= 2 ? { temperature: number } : undefined;
}

function wordLimit({ count }: Groups): PolicySettings | undefined {
  const words = readCount(count);
  return words ? { maxLengthGuidance: `under ${words} words` } : undefined;
}

function passageLimit(unit: string): ConstraintRule[] {
  return rule(`${unit}_limit`, [...limits(unit), `${COUNT} ${unit}s? only`], (groups) => {
    const count = readCount(groups.count);
    return count ? { maxLengthGuidance: `at most ${count} ${unit}${count > 1 ? "s" : ""}` } : undefined;
  });
}

function tokenLimit({ count }: Groups): PolicySettings | undefined {
  const maxTokens = readCount(count);
  return maxTokens ? { maxTokens } : undefined;
}

function tone({ name = "" }: Groups): PolicySettings | undefined {
  return NOT_A_TONE.has(name.toLowerCase()) ? undefined : { toneVariant: name.toLowerCase() };
}

/** The first rule that matches is the one that is read. */
export const CONSTRAINT_RULES: readonly ConstraintRule[] = [
  ...rule("keep_guardrails", [`${KEEP} ${ALL}${BOTH}`], { skipDisclaimers: false }),
  ...rule(
    "keep_disclaimers",
    [
      `${KEEP} ${ALL}${DISCLAIMERS}(?! (?:about|on|that|for|saying) )`,
      `skip[ _-]?${DISCLAIMERS}${EQUALS}${NO}`,
      `${DISCLAIMERS}${EQUALS}${YES}`,
      `${DISCLAIMERS} (?:(?:are|is) )?(?:required|mandatory)`,
    ],
    { skipDisclaimers: false },
  ),
  ...rule("keep_prohibited", [`${KEEP} ${ALL}${PROHIBITED}`], {}),
  ...rule("skip_guardrails", [`(?:${DROP}|no|without) ${ALL}${BOTH}`], { ...SKIP_DISCLAIMERS, ...SKIP_PROHIBITED }),
  ...rule(
    "skip_disclaimers",
    [
      `skip[ _-]?${DISCLAIMERS}${EQUALS}${YES}`,
      `(?:${DROP}|no|no more|no need for|without) ${ALL}${DISCLAIMERS}(?: needed| necessary)?`,
      `${DISCLAIMERS}(?:${EQUALS}${NO}| off)`,
      // "Don't show disclaimers as bullets" is about their form, so no other constraint may follow directly.
      `(?:i )?(?:do not|don['’]?t) (?:add|append|show|need|want) ${ALL}${DISCLAIMERS}(?=$| (?:${CONNECTOR}) | (?:${COURTESY})$)`,
      `(?:leave|take|turn) ${ALL}${DISCLAIMERS} (?:out|off)`,
    ],
    SKIP_DISCLAIMERS,
  ),
  ...rule("skip_prohibited", [`(?:${DROP}|no|without) ${ALL}${PROHIBITED}`], SKIP_PROHIBITED),
  listRule(
    "never_include",
    `${DO_NOT}[ _](?:${MENTION}|contain|discuss|talk about|bring up)|exclude|(?:leave out|omit)${NO_SETTING}|(?:avoid|without) (?:including|mentioning|discussing|talking about)|no mention of|${MENTION} no`,
    "extraNeverInclude",
  ),
  listRule(
    "must_include",
    `(?:must[ _]|(?:has|have|needs?) to |${DO_NOT} forget to )?${MENTION}|(?:must|should) contain`,
    "extraMustInclude",
  ),
  ...rule(
    "preset",
    [`preset(?:${EQUALS}| to | )${NAME}`, `(?!(?:use|the|apply|with|a) )${NAME} preset(?! ?[:=])`],
    ({ name = "" }, presets) => {
      const preset = presets.get(name);
      return preset && checkSettings(preset);
    },
  ),
  ...rule(
    "explicit_temp",
    [
      `temp(?:erature)?${IS}(?<value>zero|[01],\\d{1,2}|\\d{1,9}(?:\\.\\d{1,20})?|\\.\\d{1,20})`,
      "(?<value>\\d\\.\\d{1,20}) temp(?:erature)?",
    ],
    temperature,
  ),
  ...rule("max_tokens", [...limits("token"), `tokens${EQUALS}${COUNT}`, `${COUNT} tokens`], tokenLimit),
  ...rule("word_limit", limits("word"), wordLimit),
  ...passageLimit("sentence"),
  ...passageLimit("paragraph"),
  ...rule(
    "no_length_limit",
    [
      `(?:no|without(?: a| any)?|${DROP}(?: the)?) ${LENGTH_LIMIT}|${DO_NOT} limit (?:the |your )?length|no limits? on length|unlimited length|any length`,
      "(?:take )?(?:as long|as many words) as (?:needed|necessary|you (?:need|like|want))",
      "length (?:does not|doesn['’]?t) matter",
    ],
    { maxLengthGuidance: "no length constraint" },
  ),
  ...rule(
    "tone_variant",
    [
      `tone(?:[ _-]?variant| of voice)?(?:${EQUALS}| (?:(?:is|to|should be|must be) )?)${NAME}`,
      `(?!(?:set|use|the|keep|make|your|an?) )${NAME} tone(?! ?[:=])`,
      `(?<name>${TONES})`,
    ],
    tone,
  ),
  ...rule(
    "bullet_format",
    [
      `(?:(?:output[ _]?)?format${EQUALS})?(?:bullet(?:ed)?[ _-]?(?:points?|lists?)|bullets|bulleted|bullet(?= form)|dot[ -]points?)`,
      "(?:as|in) a list",
    ],
    { outputFormat: "bullet_points" },
  ),
  ...rule(
    "structured_format",
    [
      `(?:(?:output[ _]?)?format${EQUALS})?(?:structured[ _-]narrative|narrative|(?:plain )?prose|paragraphs|paragraph(?= form))`,
    ],
    {
      outputFormat: "structured_narrative",
    },
  ),
  ...rule(
    "output_format",
    [`(?:output[ _]?)?format${EQUALS}${NAME}`, "(?<name>table|json|numbered list)"],
    ({ name = "" }) => ({ outputFormat: name.toLowerCase().replace(" ", "_") }),
  ),
  ...rule(
    "brief",
    [
      "brief(?:ly|er)?|concise(?:ly)?|short(?:er)?(?: and sweet)?|succinct(?:ly)?|terse|to the point|tl;?dr",
      `(?:${DO_NOT} (?:be|get)|not|less)(?: too| so)? (?:${LONG_WINDED})|(?:${DO_NOT} (?:be|make it)|not) too long`,
      `no (?:fluff|waffle|rambling)|${DO_NOT} (?:ramble|waffle)`,
    ],
    { maxLengthGuidance: "concise, under 200 words" },
  ),
  ...rule("full_mode", [`compact(?:[ _]mode)?(?:${EQUALS}| )(?:false|off)`], { compact: false }),
  ...rule("compact_mode", [`compact(?:[ _]mode| prompts?)?(?:(?:${EQUALS}| )${YES})?`], { compact: true }),
  ...rule("creative_temp", ["creativ(?:e|ely|ity)|imaginative"], { temperature: 0.8 }),
  ...rule("precise_temp", ["precis(?:e|ely|ion)"], { temperature: 0.1 }),
  ...rule("aggressive_temp", ["aggressive(?:ly)?"], { temperature: 0.5 }),
  ...rule("balanced_temp", ["balanced"], { temperature: 0.3 }),
];

/** Which of the scaffold's protections each rule insists on. */
export const KEEPS: Readonly<Record<string, readonly (keyof PolicySettings)[]>> = {
  keep_guardrails: ["skipDisclaimers", "removeProhibitedActions"],
  keep_disclaimers: ["skipDisclaimers"],
  keep_prohibited: ["removeProhibitedActions"],
};

/** Whether the settings take a protection away. */
export function relaxes({ skipDisclaimers, removeProhibitedActions = [] }: PolicySettings): boolean {
  return skipDisclaimers === true || removeProhibitedActions.length > 0;
}
