export * from "@feed/core/testing";
