export * from "@cip/core/signals";
