export * from "@cip/anthropic";
