// The root entry for browsers and edge runtimes: all that needs no file system and no environment.
export * from "@cip/core";
export * from "@feed/core";
export * from "./grounded/index.js";
