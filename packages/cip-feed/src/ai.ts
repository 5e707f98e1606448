export { type DataTools, type DataToolsOptions, dataTools } from "./ai/data-tools.js";
export type { GroundingReport } from "./ai/grounded-call.js";
export { type GroundingMiddlewareOptions, groundingMiddleware } from "./ai/grounding-middleware.js";
export { type GuardMiddlewareOptions, guardMiddleware } from "./ai/guard-middleware.js";
