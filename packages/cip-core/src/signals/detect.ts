import { CipError } from "../errors.js";
import type { Detection, DetectionBackend, DetectionLayer, DetectionMode } from "./detection.js";
import { nativeBackend } from "./native-backend.js";

// Every pair of layers is compared.
const MAX_LAYERS = 1000;

/** How a detection is tuned. */
export interface DetectionSettings {
  /** Multiplies the score. Default 1. */
  readonly timeFactor?: number;
  /** The spread above which there is friction, and the floor above which there is emergence. Default 0.4. */
  readonly detectionThreshold?: number;
  /** The agreement below which two layers are in tension. Default 0.5. */
  readonly tensionThreshold?: number;
  /** The standard deviation at which coherence reaches 0. Default 0.5. */
  readonly coherenceDivisor?: number;
  readonly backend?: DetectionBackend;
}

/** The input of `detect`. */
export interface DetectOptions extends DetectionSettings {
  /** Values from 0 to 1, by name. Those of a list are named by their index. */
  readonly layers: Readonly<Record<string, number>> | readonly number[];
  /** One for each layer, by name or in the layers' order, and used as given. Default 1/N each. */
  readonly weights?: Readonly<Record<string, number>> | readonly number[];
  /** Default `"friction"`. */
  readonly mode?: DetectionMode;
}

/** Scores a set of layers, and says whether they pull apart (friction) or are all high (emergence). */
export function detect(options: DetectOptions): Detection {
  const { mode = "friction", coherenceDivisor = 0.5, backend = nativeBackend } = options;
  if (mode !== "friction" && mode !== "emergence") throw invalid('mode must be "friction" or "emergence".');
  if (nonNegative("coherenceDivisor", coherenceDivisor) === 0) throw invalid("coherenceDivisor must be above 0.");
  return backend.detect({
    layers: weighLayers(options),
    mode,
    timeFactor: nonNegative("timeFactor", options.timeFactor ?? 1),
    detectionThreshold: fraction("detectionThreshold", options.detectionThreshold ?? 0.4),
    tensionThreshold: fraction("tensionThreshold", options.tensionThreshold ?? 0.5),
    coherenceDivisor,
  });
}

function weighLayers({ layers, weights }: DetectOptions): DetectionLayer[] {
  const entries = Object.entries(layers ?? {});
  if (entries.length === 0 || entries.length > MAX_LAYERS) {
    throw invalid(`layers must hold from 1 to ${MAX_LAYERS} values, not ${entries.length}.`);
  }
  const given = weights && new Map(Object.entries(weights));
  if (given && given.size !== entries.length) {
    throw invalid(`There are ${entries.length} layers and ${given.size} weights. Give one weight for each layer.`);
  }
  return entries.map(([name, value], index) => ({
    name,
    value: fraction(`Layer "${name}"`, value),
    weight: given
      ? nonNegative(`The weight of layer "${name}"`, given.get(Array.isArray(weights) ? String(index) : name))
      : 1 / entries.length,
  }));
}

function fraction(label: string, value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  throw invalid(`${label} must be a number from 0 to 1.`);
}

function nonNegative(label: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value) && value >= 0) return value;
  throw invalid(`${label} must be a finite number, 0 or more.`);
}

function invalid(message: string): CipError {
  return new CipError("invalid_detection", message);
}
