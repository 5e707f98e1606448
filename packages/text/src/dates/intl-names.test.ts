import { expect, it } from "vitest";
import { LANGUAGES } from "../locales/languages.js";

/** The names that `Intl` gives a month or a weekday: alone, and inside a date, where many languages inflect it. */
function namesOf(tag: string, part: "month" | "weekday", dates: number[]): string {
  const formats = [{}, { day: "numeric" } as const].map(
    (inDate) => new Intl.DateTimeFormat(tag, { [part]: "long", ...inDate, timeZone: "UTC" }),
  );
  const names = (date: number) =>
    formats.map((format) =>
      format
        .formatToParts(date)
        .find(({ type }) => type === part)!
        .value.toLowerCase(),
    );
  return dates.map((date) => [...new Set(names(date))].filter((name) => !/\d/.test(name)).join(" ")).join(",");
}

it("stores the month and weekday names that Intl has for each language", async () => {
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2026, month, 1));
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2026, 1, 1 + day));
  const rows = LANGUAGES.filter(({ calendar }) => calendar).map(
    ({ tag }) => `  ${tag}: { months: "${namesOf(tag, "month", months)}", days: "${namesOf(tag, "weekday", days)}" },`,
  );
  await expect(`// Written from \`Intl\` by \`npx vitest run intl-names -u\`. Asking it at run time costs as much as starting Node does.
// biome-ignore format: one line for each language
export const INTL_NAMES: Readonly<Record<string, { readonly months: string; readonly days: string }>> = {
${rows.join("\n")}
};
`).toMatchFileSnapshot("./intl-names.ts");
});
