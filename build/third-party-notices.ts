import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Options } from "tsup";

export type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Writes the licences of the libraries in a bundle beside it, as those licences ask. */
export const thirdPartyNotices: EsbuildPlugin = {
  name: "third-party-notices",
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const libraries = new Set(
        inputs.flatMap((path) => LIBRARY_FOLDER.exec(path) ?? []).filter((path) => basename(path) !== "tsup"),
      );
      // A package of ours that is bundled brings the notices of its own bundle.
      const inherited = new Set(inputs.map((path) => join(dirname(path), NOTICES)).filter(existsSync));
      const notices = [
        ...[...libraries].sort().map(licenceOf),
        ...[...inherited].map((file) => readFileSync(file, "utf8")),
      ];
      if (notices.length === 0 || !initialOptions.outdir) return;
      mkdirSync(initialOptions.outdir, { recursive: true });
      writeFileSync(join(initialOptions.outdir, NOTICES), notices.join("\n\n"));
    });
  },
};

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `== ${name} ${version} (${license}) ==\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
}
