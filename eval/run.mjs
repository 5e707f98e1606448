// Scores the built packages, and fails if a score is beyond its floor. See README.md.
import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";

const USAGE = "Usage: npm run eval -- [SUITE…] [-v] [--data FOLDER] | --live";

function failures(scores, floors) {
  return Object.entries(floors).flatMap(([name, { atLeast = 0, atMost = Number.POSITIVE_INFINITY }]) => {
    const score = scores[name];
    if (score >= atLeast && score <= atMost) return [];
    return `${name} is ${score}, and must be ${score > atMost ? `at most ${atMost}` : `at least ${atLeast}`}`;
  });
}

async function runSuites() {
  const options = { verbose: { type: "boolean", short: "v" }, data: { type: "string" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const all = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". There are: ${all.join(", ")}.`);
  const { spent } = await import("./scoring.mjs");
  const miss = (...parts) => values.verbose && console.log("  miss:", ...parts);
  for (const name of positionals.length > 0 ? positionals : all) {
    const suite = await import(`./suites/${name}.mjs`);
    if (suite.needsData && !values.data) {
      console.log(`${name}: skipped, as it needs public data (--data FOLDER)`);
      continue;
    }
    const scores = await suite.score({ miss, data: values.data });
    console.log(
      `${name}: ${Object.entries(scores)
        .map((entry) => entry.join(" "))
        .join(", ")}`,
    );
    for (const failure of failures(scores, suite.floors)) {
      console.error(`  FAILED: ${failure}`);
      process.exitCode = 1;
    }
  }
  console.log(`verify took ${Math.round(spent.milliseconds)} ms of processor time`);
}

if (process.argv.includes("--live")) await import("./live/run.mjs");
else {
  await runSuites().catch((error) => {
    console.error(`${error.message}\n${USAGE}`);
    process.exitCode = 2;
  });
}
