export { type GuardMiddlewareOptions, guardMiddleware } from "./ai/guard-middleware.js";
