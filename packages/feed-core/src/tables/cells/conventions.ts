import type { DateOrder, DecimalMark } from "@cip-feed/text";
import { FeedError } from "../../errors.js";

/** How the writer of some data spells what could be read in two ways. */
export interface Conventions {
  readonly decimalMark?: DecimalMark;
  readonly dateOrder?: DateOrder;
}

/** The conventions of a locale such as `de-DE`; none without one. */
export function conventionsOf(locale: string | undefined): Conventions {
  if (locale === undefined) return {};
  const tag = supportedTag(locale);
  const decimal = new Intl.NumberFormat(tag).formatToParts(1.5).find(({ type }) => type === "decimal");
  const first = new Intl.DateTimeFormat(tag).formatToParts(0).find(({ type }) => /^(day|month|year)$/.test(type));
  return {
    decimalMark: decimal?.value === "," ? "," : ".",
    dateOrder: first?.type === "month" ? "mdy" : first?.type === "year" ? "ymd" : "dmy",
  };
}

function supportedTag(locale: string): string {
  const message = `"${locale}" is no known locale. Give locale (--locale) a tag such as en-US, en-GB or de-DE.`;
  let tag: string | undefined;
  try {
    [tag] = Intl.NumberFormat.supportedLocalesOf(locale.replace("_", "-"));
  } catch (cause) {
    throw new FeedError("invalid_option", message, { cause });
  }
  if (tag === undefined) throw new FeedError("invalid_option", message);
  return tag;
}
