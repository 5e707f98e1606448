import { library } from "../../tsup.base.js";

export default library(["index", "anthropic", "openai", "mcp", "redis", "ai"]);
