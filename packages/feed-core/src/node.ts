export * from "./exports-node-data.js";
export * from "./exports-node-format.js";
