import { describe, expect, it } from "vitest";
import { boilerReport } from "../../../test/support/feed-documents.js";
import { toBeGroundedIn } from "./testing.js";

expect.extend({ toBeGroundedIn });
const doc = boilerReport();

describe("toBeGroundedIn", () => {
  it("passes a right answer against a document or its text", () => {
    expect("Descaling costs $1,240.50 [E003].").toBeGroundedIn(doc);
    expect("Descaling costs $1,240.50.").toBeGroundedIn(doc.render("html"), { requireCitations: false });
    expect("Descaling costs $1,420.50 [E003].").not.toBeGroundedIn(doc);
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
