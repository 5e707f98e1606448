export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds a call of `work` takes, averaged over as many calls as fill `minimum` milliseconds. */
async function sample(work, minimum) {
  const start = performance.now();
  let calls = 0;
  do {
    const outcome = work();
    if (outcome instanceof Promise) await outcome;
    calls++;
  } while (performance.now() - start < minimum);
  return (performance.now() - start) / calls;
}

/**
 * The median time of each named piece of work, in milliseconds. After a warm-up the pieces take turns,
 * so that a busy moment on the machine weighs on all of them alike.
 */
export async function measure(works, { rounds = 9, minimum = 100 } = {}) {
  const entries = Object.entries(works).map(([name, work]) => ({ name, work, times: [] }));
  for (const { work } of entries) await sample(work, 3 * minimum);
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) times.push(await sample(work, minimum));
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

/** Prints `ours / peer` beside its bar (`atMost` or `atLeast`), and fails the process where the bar is missed. */
export function report(label, ours, peer, { atMost = Infinity, atLeast = 0, unit = "ms" } = {}) {
  const ratio = ours / peer;
  const met = ratio <= atMost && ratio >= atLeast;
  const bar = atMost < Infinity ? `at most ${atMost}` : atLeast > 0 ? `at least ${atLeast}` : undefined;
  const short = (value) => Number(value.toPrecision(3));
  const verdict = bar ? ` (${bar}${met ? "" : ", MISSED"})` : "";
  console.log(`${label.padEnd(64)} ${short(ours)} / ${short(peer)} ${unit} = ${short(ratio)}${verdict}`);
  if (!met) process.exitCode = 1;
}
