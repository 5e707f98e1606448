export * from "@cip/mcp";
export { GroundedTools, type GroundedToolsOptions } from "./mcp/grounded-tools.js";
