import { defineConfig } from "vitest/config";

// These checks need the registry and take minutes, so they stay out of `npm test`.
export default defineConfig({
  test: { include: ["test/installs/*.check.ts"], testTimeout: 600_000, hookTimeout: 900_000 },
});
