import type { DomainConfig, DomainMessages, FixedTexts } from "./domain-config.js";

/** Every fixed text, in one locale. */
export type Messages = Required<FixedTexts>;

const DEFAULTS: Messages = {
  refusal: "Sorry, I can't answer that.",
  withheld: "[A statement was left out because it could not be confirmed.]",
  withheldFigure: "[unconfirmed]",
  leftOut: "Not counted: {items}.",
  cutShort: "[This answer was cut short.]",
  urgentHelp: "This may need urgent help. Please contact a doctor or your local emergency number now.",
  redaction: "[Removed: contains prohibited content]",
  disclaimerLabel: "Disclaimers:",
  dataSourceLabel: "Data source:",
  emailMask: "[email removed]",
  phoneMask: "[phone removed]",
  cardMask: "[card removed]",
  ibanMask: "[IBAN removed]",
  ssnMask: "[SSN removed]",
  translations: {},
};

/** A domain's texts for a locale: those of "de-CH" win over those of "de", then the domain's own, then the defaults. */
export function messagesFor(config: Pick<DomainConfig, "messages" | "redactionMessage">, locale = ""): Messages {
  const { locales = {}, ...own }: DomainMessages = config.messages ?? {};
  const wanted = `${tagOf(locale)}-`;
  const local = Object.entries(locales)
    .filter(([tag]) => wanted.startsWith(`${tagOf(tag)}-`))
    .sort(([a], [b]) => a.length - b.length);
  const layers = [{ redaction: config.redactionMessage }, own, ...local.map(([, texts]) => texts)];
  return layers.reduce<Messages>(uniteTexts, DEFAULTS);
}

/** Both sets of texts. Where both have one, `over` wins. */
export function uniteTexts<Base extends FixedTexts>(base: Base, over: FixedTexts): Base {
  const given = Object.fromEntries(Object.entries(over).filter(([, text]) => text != null));
  const translations = over.translations && { translations: { ...base.translations, ...over.translations } };
  return { ...base, ...given, ...translations };
}

/** A text, with each disclaimer or escalation's reply in it for which these messages have a translation replaced. */
export function translated(text: string, { translations }: Messages): string {
  const pairs = Object.entries(translations).filter(([original]) => original.trim() !== "");
  return pairs.reduce((result, [original, shown]) => result.split(original.trim()).join(shown), text);
}

function tagOf(locale: string): string {
  return locale.toLowerCase().replaceAll("_", "-");
}
