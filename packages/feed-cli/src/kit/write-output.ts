import { writeText } from "@feed/core/node";
/** Writes to a file atomically, or to stdout where the path is missing or `-`. */
export async function writeOutput(path: string | undefined, text: string): Promise<void> {
  if (path === undefined || path === "-") {
    await new Promise((resolve) => process.stdout.write(text, resolve));
    return;
  }
  await writeText(path, text);
}
