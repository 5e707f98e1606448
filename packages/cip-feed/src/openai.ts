export * from "@cip/openai";
