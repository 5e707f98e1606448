import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type DetectionRequest, type DetectOptions, detect } from "../signals.js";

describe("detect", () => {
  it("gives the figures worked out on paper", () => {
    const result = detect({ layers: { a: 0.9, b: 0.1, c: 0.5, d: 0.5 } });
    expect(result.score).toBeCloseTo(0.25, 12);
    expect(result.coherence).toBeCloseTo(1 - Math.sqrt(0.08) / 0.5, 10);
    expect(result).toMatchObject({
      signal: "friction_detected",
      attribution: { a: 0.45, b: 0.05, c: 0.25, d: 0.25 },
      dominantLayer: "a",
      tensionPairs: [{ layers: ["a", "b"], agreement: 0.2 }],
    });
  });

  it("uses weights as given, by name or by order, and the time factor", () => {
    const layers = { a: 1, b: 0.5 };
    const byName = detect({ layers, weights: { b: 4, a: 1 }, timeFactor: 2 });
    expect(byName.score).toBeCloseTo(6 / Math.SQRT2, 12);
    expect(byName.dominantLayer).toBe("b");
    expect(detect({ layers, weights: [1, 4], timeFactor: 2 })).toEqual(byName);
  });

  it.each([
    [[1, 0.5], "friction", "friction_detected"],
    [[1, 0.5], "emergence", "emergence_window"],
    [[0.6, 0.5], "friction", "emergence_window"],
    [[1, 0.1], "emergence", "baseline"],
    [[0.4, 0.4], "friction", "baseline"],
    [[0.81, 0.41], "friction", "emergence_window"],
  ] as const)("reads %j in %s mode as %s", (layers, mode, signal) => {
    expect(detect({ layers, mode }).signal).toBe(signal);
  });

  it("finds no tension at a difference of exactly a half", () => {
    for (let low = 0; low <= 50; low++) {
      expect(detect({ layers: [low / 100, (low + 50) / 100] }).tensionPairs).toEqual([]);
    }
  });

  it("attributes nothing when every layer is 0", () => {
    expect(detect({ layers: { a: 0, b: 0 } })).toMatchObject({
      score: 0,
      attribution: { a: 0, b: 0 },
      dominantLayer: undefined,
      coherence: 1,
    });
  });

  it("takes __proto__ as an ordinary name", () => {
    const layers = JSON.parse('{"__proto__": 0.5, "constructor": 0.5}');
    expect(Object.entries(detect({ layers, weights: layers }).attribution)).toEqual(Object.entries(layers));
  });

  it("hands a backend the checked request", () => {
    const requests: DetectionRequest[] = [];
    const canned = detect({ layers: [1] });
    const backend = {
      detect(request: DetectionRequest) {
        requests.push(request);
        return canned;
      },
    };
    expect(detect({ layers: { a: 0.2, b: 0.4 }, backend })).toBe(canned);
    expect(requests[0]).toMatchObject({ layers: [{ name: "a", value: 0.2, weight: 0.5 }, {}], mode: "friction" });
  });

  it.each([
    [{ layers: {} }, "from 1 to 1000"],
    [{ layers: Array(1001).fill(0) }, "not 1001"],
    [{ layers: { a: 1.2 } }, 'Layer "a"'],
    [{ layers: { a: Number.NaN } }, 'Layer "a"'],
    [{ layers: { a: 1 }, weights: { b: 1 } }, 'weight of layer "a"'],
    [{ layers: [1, 1], weights: [1] }, "2 layers and 1 weights"],
    [{ layers: [1], weights: [-1] }, "0 or more"],
    [{ layers: [1], mode: "both" }, "mode"],
    [{ layers: [1], coherenceDivisor: 0 }, "coherenceDivisor"],
  ])("refuses bad input %#", (options, message) => {
    expect(() => detect(options as DetectOptions)).toThrow(
      expect.objectContaining({ code: "invalid_detection", message: expect.stringContaining(message) }),
    );
  });

  it("keeps shares summing to 1, and ignores the layers' order", () => {
    const values = fc.array(fc.double({ min: 0.001, max: 1, noNaN: true }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(values, (layers) => {
        const result = detect({ layers });
        const reversed = detect({ layers: [...layers].reverse() });
        expect(Object.values(result.attribution).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        expect(reversed.signal).toBe(result.signal);
        expect(reversed.coherence).toBeCloseTo(result.coherence, 9);
        expect(reversed.tensionPairs).toHaveLength(result.tensionPairs.length);
      }),
      { seed: 7 },
    );
  });
});
