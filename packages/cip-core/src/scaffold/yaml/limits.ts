export const MAX_FILE_BYTES: number = 1024 * 1024;
export const TOO_LARGE = "This is larger than 1 MiB, the limit for a scaffold or domain file. Split or shorten it.";

export const MAX_DEPTH = 64;
export const TOO_DEEP = "This is nested more than 64 deep. Flatten it.";

/** A megabyte of ordinary YAML has about 50,000. Each takes the parser some hundred bytes. */
export const MAX_TOKENS = 300_000;
export const TOO_MANY_TOKENS = "This has more than 300,000 keys, values and marks. Split or shorten it.";
