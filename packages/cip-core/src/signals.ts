export { type DetectionSettings, type DetectOptions, detect } from "./signals/detect.js";
export type {
  Detection,
  DetectionBackend,
  DetectionLayer,
  DetectionMode,
  DetectionRequest,
  Signal,
  TensionPair,
} from "./signals/detection.js";
export { analyzeScaffold, type HealthLayer, type ScaffoldHealth } from "./signals/scaffold-health.js";
