export { type HttpOptions, type HttpServer, serveHttp } from "./http/serve-http.js";
export { callerStore } from "./tools/caller-store.js";
export { CipTools } from "./tools/cip-tools.js";
export { sharedData } from "./tools/shared-data.js";
export { ToolError, toProtocolError, toToolError } from "./tools/tool-error.js";
export type { ReplyExtension, ToolDefinition, ToolReply, ToolsOptions, TurnReference } from "./tools/tool-options.js";
export { argumentsSchema, resultSchema } from "./tools/tool-schema.js";
