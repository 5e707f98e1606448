// Public answers on prose and on report tables. README.md says where the files come from.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { core, errorsOf, percent, readRows, verify } from "../scoring.mjs";

export const needsData = true;

export const floors = {
  "ragtruth-qa falseAlarms": { atMost: 2 },
  "ragtruth-qa caught": { atLeast: 54 },
  "ragtruth-summary falseAlarms": { atMost: 3 },
  "ragtruth-summary caught": { atLeast: 47 },
  "expertqa falseAlarms": { atMost: 3 },
  "tatqa falseAlarms": { atMost: 12 },
  "tatqa caught": { atLeast: 85 },
};

function sourcesOf({ source }) {
  if (source.table) {
    const rows = source.table.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "/")).join(" | ")} |`);
    const table = rows.toSpliced(1, 0, `|${"---|".repeat(source.table[0].length)}`).join("\n");
    return [[table, ...source.paragraphs].join("\n\n")];
  }
  const texts = new Map();
  for (const [at, part] of [source].flat().entries()) {
    const id = String(part.n ?? at + 1);
    texts.set(id, [...(texts.get(id) ?? []), part.text ?? part]);
  }
  return [...texts].map(([id, parts]) => ({ id, text: parts.join("\n\n") }));
}

/** A wrong answer counts if its fault has a figure: in a marked span, or anywhere if only the whole was judged. */
function scoreSet(set, rows, miss) {
  const results = { falseAlarms: [], caught: [] };
  for (const row of rows) {
    const options = { question: row.question, requireCitations: set === "expertqa" };
    const errors = errorsOf(verify(row.answer, core.evidenceFromSources(sourcesOf(row)), options));
    const marked = row.errors?.filter(({ figure }) => figure);
    if (row.errors ? row.errors.length === 0 : row.correct) {
      results.falseAlarms.push(errors.length > 0);
      if (errors[0]) miss(row.id, "false alarm:", errors[0].message);
    } else if (marked ? marked.length > 0 : /\d/.test(row.answer.replace(/\[[\d, ]+\]/g, ""))) {
      const isMarked = (error) => marked?.some(({ start, end }) => error.start < end && start < error.end) ?? true;
      results.caught.push(errors.some(isMarked));
    }
  }
  return Object.entries(results).map(([name, all]) => [
    `${set} ${name}`,
    percent(all.filter(Boolean).length, all.length),
  ]);
}

export function score({ miss, data }) {
  const files = readdirSync(data).filter((file) => /^(?:ragtruth-qa|ragtruth-summary|expertqa|tatqa)\./.test(file));
  return Object.fromEntries(files.flatMap((file) => scoreSet(file.split(".")[0], readRows(join(data, file)), miss)));
}
