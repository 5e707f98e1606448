export * from "@feed/core/node";
