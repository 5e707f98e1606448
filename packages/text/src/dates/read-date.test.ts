import { describe, expect, it } from "vitest";
import { readDate, readNumberAsDate } from "./read-date.js";

describe("readDate", () => {
  it.each([
    "2026/3/14",
    "14.03.2026",
    "14.03.26",
    "14 Mar 2026",
    "14-Mar-26",
    "14MAR2026",
    "March 14th, 2026",
    "Sat, 14 Mar 2026",
    "14. März 2026",
    "14 de marzo de 2026",
    "2026년 3월 14일",
    "14 marca 2026",
    "14 марта 2026",
    "14. března 2026",
    "14 Mart 2026",
    "Samstag, 14. März 2026",
    "2026. 03. 14.",
    "2026年3月14日",
  ])("reads %s", (cell) => expect(readDate(cell)).toBe("2026-03-14"));

  it("keeps the day that was written, whatever the offset", () => {
    expect(readDate("2026-03-31 23:30:00-0500")).toBe("2026-03-31T23:30:00-05:00");
    expect(readDate("Sat Mar 14 2026 00:00:00 GMT+0100 (Central European Time)")).toBe("2026-03-14T00:00:00+01:00");
    expect(readDate("2026-03-14-08.00.05.1")).toBe("2026-03-14T08:00:05.1");
    expect(readDate("20260314 10:00")).toBe("2026-03-14T10:00");
    expect(readDate("14.03.2026 10.15")).toBe("2026-03-14T10:15");
    expect(readDate("2026-03-14 10:00:00 +0100")).toBe("2026-03-14T10:00:00+01:00");
    expect(readDate("14.03.2026 14h03")).toBe("2026-03-14T14:03");
    expect(readDate("2026-03-14 23:30 PST")).toBe("2026-03-14T23:30");
    expect(readDate("Mar 14, 2026 at 12:05 AM")).toBe("2026-03-14T00:05");
  });

  it("gives every order in which a date is a real day", () => {
    expect(readDate("03/04/2026")).toEqual({ dmy: "2026-04-03", mdy: "2026-03-04" });
    expect(readDate("3/14/2026")).toEqual({ mdy: "2026-03-14" });
  });

  it.each(["2026-02-30", "31/31/2026", "1.2.10", "May", "Market 12", "sun"])("refuses %s", (cell) => {
    expect(readDate(cell)).toBeUndefined();
  });

  it("reads the numbers that stand for dates", () => {
    const days = [20260314, 46095, 1773446400, 1773446400000].map((value) => readNumberAsDate(value)?.slice(0, 10));
    expect(days).toEqual(new Array(4).fill("2026-03-14"));
  });
});
