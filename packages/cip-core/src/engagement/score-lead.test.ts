import { describe, expect, it } from "vitest";
import { detectLeadSignal, type LeadScoringConfig, scoreLead } from "../engagement.js";

const now = new Date("2026-03-31T12:00:00Z");
const did = (action: string, daysAgo = 0) => ({ action, createdAt: new Date(now.getTime() - daysAgo * 86_400_000) });
const config: LeadScoringConfig = {
  actionWeights: { viewed: 1, quoted: 6, unsubscribed: -5 },
  recencyBands: [
    [1, 1],
    [7, 0.5],
    [30, 0.25],
  ],
  statusThresholds: [
    [0, "new"],
    [5, "engaged"],
    [12, "qualified"],
  ],
  terminalStatuses: ["won"],
  scoreBands: [
    [0, "cold"],
    [10, "hot"],
  ],
};

describe("scoreLead", () => {
  it.each([
    [-2, 6],
    [0, 6],
    [1, 6],
    [1.01, 3],
    [7, 3],
    [30, 1.5],
    [31, 0],
  ])("at %d days old gives %d points", (days, score) => {
    expect(scoreLead([did("quoted", days)], config, { now }).score).toBe(score);
  });

  it("gives the highest status and label reached, and the first below them all", () => {
    expect(scoreLead([did("quoted"), did("quoted")], config, { now })).toEqual({
      score: 12,
      status: "qualified",
      label: "hot",
      warnings: [],
    });
    expect(scoreLead([did("unsubscribed")], config, { now, status: "engaged" })).toMatchObject({
      score: -5,
      status: "new",
      label: "cold",
    });
  });

  it("never changes a terminal status", () => {
    expect(scoreLead([], config, { now, status: "won" })).toMatchObject({ score: 0, status: "won" });
  });

  it.each([
    [1.005, 1.01],
    [-1.005, -1.01],
    [1 / 3, 0.33],
    [-0.001, 0],
  ])("rounds %d to %d", (weight, score) => {
    expect(scoreLead([did("a")], { actionWeights: { a: weight } }).score).toBe(score);
  });

  it("warns once of each action without a weight", () => {
    const result = scoreLead([did("constructor"), did("constructor"), did("viewed")], config, { now });
    expect(result).toMatchObject({ score: 1, warnings: [{ code: "unknown_action" }] });
  });

  it.each([
    ["2026-03-30T12:00:00", 6],
    ["2026-03-30 11:59:59.999999", 3],
    ["2026-03-30T11:00:00-01:00", 6],
    ["2026-03-30", 3],
  ])("reads %s whatever the server's zone", (createdAt, score) => {
    expect(scoreLead([{ action: "quoted", createdAt }], config, { now }).score).toBe(score);
  });

  it.each(["03/04/2026", "", "2026-13-01", new Date(Number.NaN)])("refuses the time %s", (createdAt) => {
    expect(() => scoreLead([did("viewed"), { action: "viewed", createdAt }], config)).toThrow("events[1].createdAt");
  });

  it.each<Partial<LeadScoringConfig>>([
    {
      recencyBands: [
        [30, 0.2],
        [7, 1],
      ],
    },
    { recencyBands: [[7, -1]] },
    {
      statusThresholds: [
        [5, "a"],
        [5, "b"],
      ],
    },
    { actionWeights: { a: Number.NaN } },
  ])("refuses the configuration %j", (fault) => {
    expect(() => scoreLead([], { ...config, ...fault })).toThrow(
      expect.objectContaining({ code: "invalid_engagement_config" }),
    );
  });
});

describe("detectLeadSignal", () => {
  const layers = { research: { actions: ["viewed"], cap: 2 }, intent: { actions: ["quoted"], cap: 6 } };

  it("opens a window only when every layer is active", () => {
    const events = [did("quoted"), did("quoted")];
    expect(detectLeadSignal(events, config, { layers, now })).toMatchObject({
      layers: { research: 0, intent: 1 },
      signal: "baseline",
    });
    expect(detectLeadSignal([...events, did("viewed")], config, { layers, now })).toMatchObject({
      layers: { research: 0.5, intent: 1 },
      signal: "emergence_window",
      dominantLayer: "intent",
    });
  });

  it("warns of an action that is in no layer", () => {
    expect(detectLeadSignal([did("unsubscribed")], config, { layers, now }).warnings).toMatchObject([
      { code: "unmapped_action" },
    ]);
  });

  it("refuses a misspelt action and a cap of 0", () => {
    expect(() => detectLeadSignal([], config, { layers: { a: { actions: ["veiwed"], cap: 1 } } })).toThrow("veiwed");
    expect(() => detectLeadSignal([], config, { layers: { a: { actions: [], cap: 0 } } })).toThrow("cap");
  });
});
