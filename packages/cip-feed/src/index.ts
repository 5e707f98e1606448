export * from "@cip/core";
export * from "@feed/core";
export { bundledScaffolds } from "./bundled-scaffolds.js";
export * from "./grounded/index.js";
export { type CreateProviderOptions, createProvider } from "./providers/create-provider.js";
