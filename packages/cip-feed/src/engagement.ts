export * from "@cip/core/engagement";
