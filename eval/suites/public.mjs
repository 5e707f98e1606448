// Real model output without citations, whose errors people marked. README.md says where the files come from.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { core, errorsOf, percent, pointsAt, readJson, readRows, verify } from "../scoring.mjs";

export const needsData = true;

export const floors = {
  "basketball recall": { atLeast: 55 },
  "basketball precision": { atLeast: 75 },
  "d2teval-football cleanFlagged": { atMost: 4 },
  "ragtruth recall": { atLeast: 60 },
  "ragtruth cleanFlagged": { atMost: 4 },
};

function scoreSet(set, rows, miss) {
  const isBasketball = set === "basketball";
  const options = { requireCitations: false, ...(isBasketball && { aliases: readJson("basketball-aliases.json") }) };
  const checked = rows.map((row) => ({
    row,
    errors: errorsOf(verify(row.answer, core.evidenceFromData(row.data), options)),
  }));
  const marked = checked.flatMap(({ row, errors }) =>
    row.errors
      .filter((span) => (isBasketball ? span.kind === "NUMBER" : span.figure))
      .map((span) => errors.some((error) => pointsAt(error, span))),
  );
  const raised = checked.flatMap(({ row, errors }) =>
    errors.map((error) => {
      const isMarked = row.errors.some((span) => pointsAt(error, span));
      if (!isMarked) miss(row.id, "not marked:", error.message);
      return isMarked;
    }),
  );
  const clean = checked.filter(({ row }) => row.errors.length === 0).map(({ errors }) => errors.length > 0);
  const shareOf = (results) => percent(results.filter(Boolean).length, results.length);
  return {
    [`${set} recall`]: shareOf(marked),
    [`${set} precision`]: shareOf(raised),
    ...(clean.length > 0 && { [`${set} cleanFlagged`]: shareOf(clean) }),
  };
}

export function score({ miss, data }) {
  const files = readdirSync(data).filter((file) => /^(?:basketball|ragtruth|d2teval-\w+)\./.test(file));
  return Object.assign({}, ...files.map((file) => scoreSet(file.split(".")[0], readRows(join(data, file)), miss)));
}
