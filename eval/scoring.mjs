// What the suites share: the library under test, reading cases, and counting.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** `EVAL_CHECKOUT` names another built checkout to score, for comparing two versions. */
const root = resolve(process.env.EVAL_CHECKOUT ?? join(import.meta.dirname, ".."));
const load = (entry) => import(pathToFileURL(join(root, "packages/feed-core/dist", entry)).href);

export const core = { ...(await load("index.js")), ...(await load("node.js")) };

/** The processor time that `verify` has taken so far, indexing included. */
export const spent = { milliseconds: 0 };

export function verify(answer, doc, options) {
  const start = process.cpuUsage();
  const report = core.verify(answer, doc, options);
  const { user, system } = process.cpuUsage(start);
  spent.milliseconds += (user + system) / 1000;
  return report;
}

export const casePath = (...path) => join(import.meta.dirname, "cases", ...path);
export const readJson = (...path) => JSON.parse(readFileSync(casePath(...path), "utf8"));
export const readRows = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const readCases = (...path) => readRows(casePath(...path));

export const percent = (part, whole) => Math.round((1000 * part) / (whole || 1)) / 10;
export const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === "error");

/** Whether an error points at a marked span. One that covers a whole passage points at nothing. */
export const pointsAt = (error, span) =>
  error.end - error.start <= 80 && error.start < span.end && span.start < error.end;

/** Scores cases that have a `right` answer and a `wrong` twin. A fault counts as caught only if the right one passes. */
export async function scorePairs(cases, errorsIn, miss) {
  const counts = { falseAlarms: 0, caught: 0 };
  for (const item of cases) {
    const [alarm] = await errorsIn(item, item.right);
    if (alarm) {
      counts.falseAlarms++;
      miss(item.id, "false alarm:", alarm.message);
    } else if ((await errorsIn(item, item.wrong)).length > 0) counts.caught++;
    else miss(item.id, `${item.kind} passed:`, JSON.stringify(item.wrong));
  }
  return { falseAlarms: percent(counts.falseAlarms, cases.length), caught: percent(counts.caught, cases.length) };
}

function hasValue(written, wanted) {
  if (written === undefined) return false;
  if (typeof wanted !== "number") return written.startsWith(String(wanted).replace(/(?<=^\d{4}-\d\d-\d\d)T.*/, ""));
  return Math.abs(Number.parseFloat(written) - wanted) <= Math.max(0.011, Math.abs(wanted) / 1e6);
}

/**
 * Puts in the ids of the blocks that a case names as `@B3`. Each is the block that has all the fields in `needs`
 * and most of those in `like`, and the last of several.
 */
export function withIds(template, blocks, doc) {
  return template.replace(/@(B\d+)/g, (_, name) => {
    const { needs, like = {} } = blocks[name];
    const found = (block, fields) =>
      Object.keys(fields).filter((key) => hasValue(block.fields[key], fields[key])).length;
    const candidates = doc.evidence.filter((block) => found(block, needs) === Object.keys(needs).length);
    if (candidates.length === 0) throw new Error(`No block has ${JSON.stringify(needs)}.`);
    return candidates.toSorted((a, b) => found(a, like) - found(b, like)).at(-1).id;
  });
}
