/** Writes to a file atomically, or to stdout where the path is missing or `-`. */
export async function writeOutput(path: string | undefined, text: string): Promise<void> {
  if (path === undefined || path === "-") {
    await new Promise((resolve) => process.stdout.write(text, resolve));
    return;
  }
  const { writeText } = await import("@feed/core/node");
  await writeText(path, text);
}
