import { readdirSync } from "node:fs";

const project = (name: string, folder: string) => ({
  extends: true as const,
  test: { name, include: [`${folder}/**/*.test.ts`] },
});

/** One project a package, with tests beside their source, and one for tests that span packages. */
export default [
  ...readdirSync(new URL("packages", import.meta.url)).map((name) => project(name, `packages/${name}/src`)),
  project("whole", "test"),
];
