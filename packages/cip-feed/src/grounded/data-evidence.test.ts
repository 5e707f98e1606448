import { describe, expect, it } from "vitest";
import { ledger, scriptedCip } from "../../../../test/support/ledger.js";
import { DataEvidenceCache } from "./data-evidence.js";
import { deepFreeze } from "./frozen.js";
import { GroundedCIP } from "./grounded-cip.js";

const frozenLedger = () => deepFreeze(structuredClone(ledger));

describe("the evidence of data", () => {
  const isReused = (data: unknown, laterOptions?: object) => {
    const cache = new DataEvidenceCache();
    return cache.get(data, data, undefined).document === cache.get(data, data, laterOptions).document;
  };

  it("is made once of frozen data", () => expect(isReused(frozenLedger())).toBe(true));

  it("is made again under other options", () => expect(isReused(frozenLedger(), { aggregates: false })).toBe(false));

  it.each([
    ["is not frozen", ledger],
    ["is frozen only at the top", Object.freeze(structuredClone(ledger))],
    ["holds a Date", deepFreeze({ at: new Date(0) })],
    ["holds a Map", deepFreeze({ totals: new Map([["Rent", 1]]) })],
    ["has a getter", Object.freeze(Object.defineProperty({}, "total", { get: () => 1, enumerable: true }))],
  ])("is made again of data that %s", (_, data) => expect(isReused(data)).toBe(false));

  it("gives each request a document and warnings of its own, without private fields", async () => {
    const { cip } = scriptedCip({ config: { privateFields: ["date"] } });
    const grounded = new GroundedCIP(cip, { evidence: { maxBlocks: 6 } });
    const dataContext = frozenLedger();
    const first = await grounded.prepare("where is my money going?", { dataContext });
    const expected = first.document!.render("md");
    first.document!.addEvidence({ fields: { added: 1 } });

    const second = await grounded.prepare("where is my money going?", { dataContext });
    expect(second.document!.render("md")).toBe(expected);
    expect(expected).not.toContain("2026-03");
    expect(second.warnings.map(({ code }) => code)).toEqual(["evidence_truncated"]);
  });
});
