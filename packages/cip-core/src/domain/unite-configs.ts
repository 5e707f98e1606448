import type { DomainConfig, DomainMessages } from "./domain-config.js";
import { uniteTexts } from "./messages.js";
import type { Escalation } from "./safety-rules.js";

type Settings = Partial<DomainConfig>;

/** One config from two. Where both have a setting, `over` wins; their rules add up, and neither loses any. */
export function uniteConfigs<Base extends Settings>(base: Base, over: Settings): Base {
  return {
    ...base,
    ...defined(over),
    ...defined({
      allowRelaxation: base.allowRelaxation === false ? false : over.allowRelaxation,
      messages: both(base.messages, over.messages, uniteMessages),
      privateFields: both(base.privateFields, over.privateFields, union),
      allowedPhrases: both(base.allowedPhrases, over.allowedPhrases, union),
      personalData: both(base.personalData, over.personalData, union),
      prohibitedIndicators: both(base.prohibitedIndicators, over.prohibitedIndicators, unitePhrases),
      regexGuardrailPolicies: both(base.regexGuardrailPolicies, over.regexGuardrailPolicies, unitePatterns),
      escalations: both(base.escalations, over.escalations, uniteEscalations),
    }),
  };
}

function defined<Value extends object>(record: Value): Partial<Value> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value != null)) as Partial<Value>;
}

function both<Value>(
  a: Value | undefined,
  b: Value | undefined,
  unite: (a: Value, b: Value) => Value,
): Value | undefined {
  return a && b ? unite(a, b) : (a ?? b);
}

function union<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  return [...new Set([...a, ...b])];
}

function uniteMessages(a: DomainMessages, b: DomainMessages): DomainMessages {
  const locales = both(a.locales, b.locales, (base, over) => {
    const united = Object.entries(over).map(([tag, texts]) => [tag, uniteTexts(base[tag] ?? {}, texts)]);
    return { ...base, ...Object.fromEntries(united) };
  });
  return { ...uniteTexts(a, b), ...defined({ locales }) };
}

type Phrases = Readonly<Record<string, readonly string[]>>;
type Patterns = Readonly<Record<string, string>>;

function unitePhrases(a: Phrases, b: Phrases): Phrases {
  const rules = new Map(Object.entries(a));
  for (const [name, phrases] of Object.entries(b)) rules.set(name, union(rules.get(name) ?? [], phrases));
  return Object.fromEntries(rules);
}

/** Two different patterns of one name are both kept, the second as "name (2)". */
function unitePatterns(a: Patterns, b: Patterns): Patterns {
  const rules = new Map(Object.entries(a));
  for (const [name, pattern] of Object.entries(b)) {
    let free = name;
    for (let count = 2; (rules.get(free) ?? pattern) !== pattern; count++) free = `${name} (${count})`;
    rules.set(free, pattern);
  }
  return Object.fromEntries(rules);
}

/** Domains repeat an escalation so that each folder stands alone. It is kept once. */
function uniteEscalations(a: readonly Escalation[], b: readonly Escalation[]): readonly Escalation[] {
  const identity = (item: Escalation): unknown => (item.when ? item : JSON.stringify(item));
  return [...new Map([...a, ...b].map((item) => [identity(item), item])).values()];
}
