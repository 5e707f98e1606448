export * from "@cip/redis";
