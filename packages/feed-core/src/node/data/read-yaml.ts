import { type Document, parseAllDocuments, visit } from "yaml";
import { FeedError } from "../../errors.js";
import { toNumeric } from "../../evidence/cells/decimal.js";
import { toPlain } from "../../evidence/shape/plain-data.js";
import type { Reading } from "./options.js";

/** Reads YAML. Several documents in one file are a list of records. */
export function readYaml(text: string, { name }: Reading): unknown {
  // The parser's own test for repeated keys takes quadratic time.
  const documents = parseAllDocuments(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" });
  const values = documents.map((document) => {
    const [error] = document.errors;
    if (!error) return toData(document, name);
    const line = text.slice(0, error.pos[0]).split("\n").length;
    throw new FeedError("invalid_data", `${name} is not valid YAML at line ${line}: ${error.message}.`, { line });
  });
  const filled = values.filter((value) => value !== null);
  return toPlain(filled.length === 1 ? filled[0] : filled);
}

function toData(document: Document, name: string): unknown {
  try {
    visit(document, {
      Map: (_, { items }): void => {
        const keys = items.map(({ key }) => String(key));
        if (new Set(keys).size < keys.length) throw new Error("A key is repeated within one mapping");
      },
      Scalar: (_, node): void => {
        if (typeof node.value === "number" && node.source) node.value = exactly(node.value, node.source);
      },
    });
    return document.toJS();
  } catch (cause) {
    throw new FeedError("invalid_data", `${name} is not usable YAML: ${(cause as Error).message}.`, { cause });
  }
}

/** A postcode keeps its leading zero, a long number its digits, and `.nan`, which JSON lacks, its spelling. */
function exactly(value: number, source: string): number | string {
  if (!Number.isFinite(value) || /^0\d+$/.test(source)) return source;
  return /^-?\d+(?:\.\d+)?$/.test(source) ? toNumeric(source) : value;
}
