export * from "@feed/sql";
