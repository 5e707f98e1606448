// What each import adds to a page, bundled by esbuild.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "../node_modules/esbuild/lib/main.js";

const resolveDir = fileURLToPath(new URL("../examples", import.meta.url));
const kilobytes = (bytes) => `${Math.round(bytes.length / 1000)} KB`;

for (const imported of [
  '{ defineAnswerElement } from "cip-feed/web"',
  '{ verify } from "cip-feed"',
  '{ groundingMiddleware, dataTools } from "cip-feed/ai"',
  '{ CIP, GroundedCIP, parseScaffold } from "cip-feed"',
]) {
  const stdin = { contents: `export ${imported};`, resolveDir };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    tsconfigRaw: {},
  });
  const { contents } = outputFiles[0];
  console.log(`${imported.padEnd(64)} ${kilobytes(contents)} minified, ${kilobytes(gzipSync(contents))} gzipped`);
}
