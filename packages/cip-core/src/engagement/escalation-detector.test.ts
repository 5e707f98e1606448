import { expect, it, vi } from "vitest";
import { EscalationDetector } from "../engagement.js";

const transitions = [
  { from: "new", to: "qualified", type: "leapt" },
  { to: "qualified", type: "qualified" },
];

it.each([
  ["new", "qualified", "leapt"],
  ["engaged", "qualified", "qualified"],
  [undefined, "qualified", "qualified"],
  ["qualified", "qualified", undefined],
  ["new", "engaged", undefined],
])("from %s to %s raises %s", async (from, to, type) => {
  const callback = vi.fn();
  const detector = new EscalationDetector({ transitions, callbacks: [callback] });
  const { escalation } = await detector.check({ leadId: "L1", from, to, score: 14 });
  expect(escalation?.type).toBe(type);
  expect(callback.mock.calls).toEqual(type ? [[expect.objectContaining({ leadId: "L1", from, to, score: 14 })]] : []);
});

it("reaches every callback though others throw or reject, and reports those without their text", async () => {
  const last = vi.fn();
  const fail = () => {
    throw new Error("private detail");
  };
  const detector = new EscalationDetector({ transitions, callbacks: [fail, async () => fail(), last] });
  const { warnings } = await detector.check({ leadId: "L1", from: "new", to: "qualified" });
  expect(last).toHaveBeenCalledOnce();
  expect(warnings.map(({ code }) => code)).toEqual(["callback_failed", "callback_failed"]);
  expect(JSON.stringify(warnings)).not.toContain("private");
});

it("refuses a transition that could never fire", () => {
  expect(() => new EscalationDetector({ transitions: [{ from: "a", to: "a", type: "t" }] })).toThrow("transitions[0]");
});
