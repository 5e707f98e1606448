import { describe, expect, it } from "vitest";
import { boilerReport } from "../../../test/support/feed-documents.js";
import { assertGrounded, toBeGroundedIn } from "./testing.js";

expect.extend({ toBeGroundedIn });
const doc = boilerReport();

describe("toBeGroundedIn", () => {
  it("passes a right answer against a document or its text", () => {
    expect("Descaling costs $1,240.50 [E003].").toBeGroundedIn(doc);
    expect("Descaling costs $1,240.50.").toBeGroundedIn(doc.render("html"), { requireCitations: false });
    expect("Descaling costs $1,420.50 [E003].").not.toBeGroundedIn(doc);
  });

  it("takes sources, which need no citations", () => {
    expect("A wire costs $25.").toBeGroundedIn(["Rides cost $3.", { text: "A wire costs $25." }]);
    expect("A wire costs $25 [1].").not.toBeGroundedIn(["Rides cost $3.", "A wire costs $25."]);
    expect("A wire costs $35.").not.toBeGroundedIn("A wire costs $25.");
  });

  it("shows the figure and what the evidence holds", () => {
    expect(() => expect("Descaling costs $1,420.50 [E003].").toBeGroundedIn(doc)).toThrow(
      /1,240\.50.*costs »\$1,420\.50«/s,
    );
  });

  it("fails on a warning when told to", () => {
    const answer = "Descaling costs $1,240.50 [E003].\n\nThe south boiler reads 163 °C.";
    expect(answer).toBeGroundedIn(doc);
    expect(answer).not.toBeGroundedIn(doc, { failOn: "warning" });
  });

  it("does not let .not pass for what is no answer", () => {
    expect(() => expect(undefined).not.toBeGroundedIn(doc)).toThrow(/must be a string/);
  });
});

describe("assertGrounded", () => {
  const passages = ["Rides cost $3.", "A wire costs $25."];

  it.each([passages.join("\n"), passages, JSON.stringify(passages)].map((context) => [context]))(
    "checks against %j",
    (context) => {
      expect(assertGrounded("A wire costs $25.", { vars: { context } })).toMatchObject({ pass: true, score: 1 });
      expect(assertGrounded("Rides cost $3. A wire costs $35.", { vars: { context } })).toEqual({
        pass: false,
        score: 0.5,
        reason: expect.stringContaining("»$35«"),
      });
    },
  );

  it("takes the question from the vars, and options from the config", () => {
    const answer = "If you send $700, the wire costs $25.";
    expect(assertGrounded(answer, { vars: { context: passages, query: "What if I send $700?" } }).pass).toBe(true);
    expect(assertGrounded(answer, { vars: { context: passages }, config: { requireCitations: true } }).pass).toBe(
      false,
    );
  });

  it("does not pass a test that has no context", () => {
    expect(() => assertGrounded("Hello.", { vars: {} })).toThrow(/no `context`/);
  });
});
