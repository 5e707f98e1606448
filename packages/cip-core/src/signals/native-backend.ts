import type {
  Detection,
  DetectionBackend,
  DetectionLayer,
  DetectionRequest,
  Signal,
  TensionPair,
} from "./detection.js";

/** The built-in kernel. */
export const nativeBackend: DetectionBackend = {
  detect(request: DetectionRequest): Detection {
    const { layers } = request;
    const total = layers.reduce((sum, layer) => sum + contribution(layer), 0);
    const dominant = layers.reduce((best, layer) => (contribution(layer) > contribution(best) ? layer : best));
    return {
      score: (total * request.timeFactor) / Math.sqrt(layers.length),
      signal: signalOf(request),
      attribution: Object.fromEntries(layers.map((layer) => [layer.name, total > 0 ? contribution(layer) / total : 0])),
      dominantLayer: total > 0 ? dominant.name : undefined,
      coherence: Math.max(0, withoutNoise(1 - deviation(layers) / request.coherenceDivisor)),
      tensionPairs: tensionPairs(request),
    };
  },
};

function contribution(layer: DetectionLayer): number {
  return layer.weight * layer.value;
}

function signalOf({ layers, mode, detectionThreshold }: DetectionRequest): Signal {
  const values = layers.map((layer) => layer.value);
  const lowest = Math.min(...values);
  const spread = withoutNoise(Math.max(...values) - lowest);
  if (mode === "friction" && spread > detectionThreshold) return "friction_detected";
  return withoutNoise(lowest) > detectionThreshold ? "emergence_window" : "baseline";
}

/** The population standard deviation of the values. */
function deviation(layers: readonly DetectionLayer[]): number {
  const mean = layers.reduce((sum, { value }) => sum + value, 0) / layers.length;
  return Math.sqrt(layers.reduce((sum, { value }) => sum + (value - mean) ** 2, 0) / layers.length);
}

function tensionPairs({ layers, tensionThreshold }: DetectionRequest): TensionPair[] {
  const pairs: TensionPair[] = [];
  for (const [index, first] of layers.entries()) {
    for (const second of layers.slice(index + 1)) {
      const agreement = withoutNoise(1 - Math.abs(first.value - second.value));
      if (agreement < tensionThreshold) pairs.push({ layers: [first.name, second.name], agreement });
    }
  }
  return pairs;
}

// In binary, 0.81 − 0.41 is a hair over 0.4, which must not count as crossing that threshold.
function withoutNoise(value: number): number {
  return Math.round(value * 1e12) / 1e12;
}
