import type { Conventions } from "@cip-feed/text";
import { FeedError } from "../../errors.js";

/** How a locale writes numbers and dates. Without one, nothing is settled. */
export function conventionsOf(locale: string | undefined): Conventions {
  if (locale === undefined) return {};
  try {
    const decimal = new Intl.NumberFormat(locale).formatToParts(1.5).find(({ type }) => type === "decimal")?.value;
    const order = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
    return { decimal: decimal === "," ? "," : ".", dayFirst: order.indexOf("day") < order.indexOf("month") };
  } catch (cause) {
    throw new FeedError("invalid_option", `"${locale}" is no locale. Use a tag such as "en-US" or "de".`, { cause });
  }
}
