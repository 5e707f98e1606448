import { describe, expect, it } from "vitest";
import { DAY_NAMES } from "../dates/calendar.js";
import { LANGUAGES } from "../locales/languages.js";
import { OTHERS } from "../locales/others.js";
import { languageOf } from "../words/common-words.js";
import type { DateParts, Figure } from "./figure.js";
import { readFigures } from "./read-figures.js";

const two = (value: number) => String(value).padStart(2, "0");
const iso = ({ year, month, day }: DateParts) =>
  [year, month, day].flatMap((part) => (part ? two(part) : [])).join("-");

/** A figure's likeliest reading, in the notation of the languages' examples. */
function notation(figure: Figure): string {
  if (figure.kind === "identifier") return figure.key;
  if (figure.kind === "date")
    return iso(figure.readings[0]!) + (figure.until ? ` until ${iso(figure.until.readings[0]!)}` : "");
  if (figure.kind === "time") return `${two(Math.floor(figure.readings[0]! / 60))}:${two(figure.readings[0]! % 60)}`;
  if (figure.kind === "weekdays")
    return DAY_NAMES.flatMap((name, day) => ((figure.days >> day) & 1 ? name.slice(0, 3) : [])).join(" ");
  const { value, unit } = figure.readings[0]!;
  const qualification = figure.limit ? `${figure.limit} limit` : figure.hedge;
  const parts = [
    qualification,
    String(Number(value.toFixed(3))),
    unit?.name,
    figure.period && `per ${figure.period} days`,
  ];
  return [...parts, figure.bracketed && "in brackets"].filter(Boolean).join(" ");
}

const read = (text: string) => readFigures(text, {}).figures.map(notation).join("; ");

describe.each(LANGUAGES.filter((language) => !OTHERS.includes(language)))("$tag", ({ tag, examples = {} }) => {
  it.each(Object.entries(examples))("reads %s", (text, figures) => expect(read(text)).toBe(figures));

  it("is told by its examples", () => expect(languageOf(Object.keys(examples).join(" "))).toBe(tag));
});

it("names no language for a text of figures", () => expect(languageOf("12 + 30")).toBeUndefined());

describe("readFigures", () => {
  it.each([
    ["within 30 days", "upper limit 30 days"],
    ["up to $500 a year", "upper limit 500 $ per 365 days"],
    ["It adds up to $500", "500 $"],
    ["at 65 and over, don't go over six", "lower limit 65; upper limit 6"],
    ["must not exceed 3 g", "upper limit 3 g"],
    ["a minimum of 21 years, or 18 or older", "lower limit 21 years; lower limit 18"],
    ["over $1,000 in the past 3 months", "over 1000 $; 3 months"],
  ])("tells a limit from a hedge in %s", (text, figures) => expect(read(text)).toBe(figures));

  it.each([
    ["(1,234)", "-1234"],
    ["Net income was $(1,234) million", "-1234000000 $"],
    ["a result of ($1,234)", "-1234 $"],
    ["| Tax | (12) | (3.5)% |", "-12; -3.5 %"],
    ["(120°C)", "120 °C in brackets"],
    ["Food ($412.30) came first", "412.3 $ in brackets"],
    ["first (1), and (2) call us at (555) 010", "1 in brackets; 2 in brackets; 555 in brackets; 10"],
  ])("reads the brackets of %s", (text, figures) => expect(read(text)).toBe(figures));

  it.each([
    ["June 10–30", "06-10 until 06-30; 06-30"],
    ["June 10-30, 2026", "2026-06-10 until 2026-06-30; 2026-06-30"],
    ["10 to 30 June 2026", "2026-06-10 until 2026-06-30; 2026-06-30"],
    ["between March and May 2026", "2026-03 until 2026-05; 2026-05"],
    ["Dec 20 – Jan 5, 2026", "2025-12-20 until 2026-01-05; 2026-01-05"],
    ["June 10 and 30", "06-10; 06-30"],
  ])("reads the span %s", (text, figures) => expect(read(text)).toBe(figures));

  it.each([
    ["₹20L, ₹2 Cr, $5MM and 20L", "2000000 INR; 20000000 INR; 5000000 $; 20 l"],
    ["1,205.10 RON, GEL 40 and 900 Ft", "1205.1 RON; 40 GEL; 900 HUF"],
    ["Try 5 of the TOP 10 on SAR-12", "5; 10; SAR12"],
    ["once you take it once a day", "1 per 1 days"],
    ["1 1/2 cups and 3/4 teaspoon, rated 3/4, with 6/8GB", "1.5; 0.75 tsp; 3; 4; 6; 8 GB"],
    ["a 9x13 inch pan", "9; 13 in"],
    ["half a million in FY24 and the 1990s", "500000; 2024; 1990"],
    ["$12.50CR and EUR-12.50", "12.5 $; -12.5 EUR"],
    ["5 business days", "5 business days"],
    ["300 kWh per day at 50 km/h", "300 kWh per 1 days; 50 km/h"],
    ["5 km straight ahead", "5 km"],
    ["one million two hundred thousand", "1200000"],
    ["two thousand and three thousand", "2000; 3000"],
  ])("reads %s", (text, figures) => expect(read(text)).toBe(figures));
});
