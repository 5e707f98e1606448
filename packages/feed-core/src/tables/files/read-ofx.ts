import { readNumber } from "@cip-feed/text";
import { parseSync } from "ofx-js";
import { FeedError } from "../../errors.js";
import type { Cell } from "../cells/cell.js";
import { withFileNotes } from "../file-notes.js";
import { checkRows } from "./limits.js";
import type { Reading } from "./options.js";

type Element = Readonly<Record<string, unknown>>;

/** The longest name in the standard has 20 letters. The library takes twice as long over each letter more. */
const LONGEST_TAG = 20;
const ENTITIES: Readonly<Record<string, string>> = { "&apos;": "'", "&quot;": '"', "&nbsp;": " " };

/** Reads an OFX or QFX file: the transactions of all its statements, and the balance of each account that has one. */
export function readOfx(text: string, { name, onWarning }: Reading): unknown {
  const root = parsed(text, name);
  const statements = ["STMTRS", "CCSTMTRS", "INVSTMTRS"].flatMap((tag) => elementsIn(root, tag));
  const accounts = statements.map((statement, at) => {
    const kind = textIn(statement, "ACCTTYPE") ?? ("CCACCTFROM" in statement ? "CREDITCARD" : "ACCOUNT");
    // The number itself stays in the file: the last digits tell accounts apart.
    const account = `${kind} ${textIn(statement, "ACCTID")?.slice(-4) ?? at + 1}`;
    return { statement, account, currency: textIn(statement, "CURDEF") ?? null };
  });
  const transactions = accounts.flatMap(({ statement, account, currency }) =>
    [...elementsIn(statement, "STMTTRN"), ...elementsIn(statement, "STMTTRNP")].map((entry) => ({
      date: dayIn(entry, "DTPOSTED") ?? dayIn(entry, "DTTRAN"),
      name: textIn(entry, "NAME") ?? textIn(entry, "MEMO") ?? null,
      memo: textIn(entry, "NAME") ? (textIn(entry, "MEMO") ?? null) : null,
      type: textIn(entry, "TRNTYPE") ?? null,
      amount: amountIn(entry, "TRNAMT"),
      currency: textIn(entry.CURRENCY, "CURSYM") ?? currency,
      status: "DTPOSTED" in entry || !("DTTRAN" in entry) ? null : "pending",
      ...(accounts.length > 1 && { account }),
    })),
  );
  checkRows(name, transactions.length);
  // A statement whose own tag is not closed would lose its transactions without a sign.
  if (transactions.length === 0 && /<STMTTRN>/i.test(text)) throw notValid(name);
  const isTrade = (key: string): boolean => !["DTSTART", "DTEND", "INVBANKTRAN"].includes(key);
  if (elementsIn(root, "INVTRANLIST").some((list) => Object.keys(list).some(isTrade))) {
    onWarning?.({
      code: "rows_skipped",
      message: `${name}: trades and positions are not read, only cash transactions.`,
    });
  }
  withFileNotes(transactions, {
    hasHeader: true,
    plusSigned: ["amount"],
    withCents: ["amount"],
    totals: [],
    balances: [],
  });
  const balances = accounts.flatMap(({ statement, account, currency }) =>
    elementsIn(statement, "LEDGERBAL").map((balance) => ({
      account,
      balance: amountIn(balance, "BALAMT"),
      currency,
      date: dayIn(balance, "DTASOF"),
    })),
  );
  return balances.length > 0 ? { transactions, balances } : transactions;
}

/** OFX 1 closes no tag around a value. The library mends that too, but not for an empty one such as `<MEMO>`. */
function parsed(text: string, name: string): unknown {
  const shortened = text
    .slice(Math.max(0, text.search(/<OFX[\s>]/i)))
    .replace(/<!\[CDATA\[(.{0,1000}?)\]\]>/gs, (_, value: string) => value.replaceAll("<", "&lt;"))
    .replace(/<!--.{0,1000}?-->/gs, "")
    .replace(/<(?![/\w?!])/g, "&lt;")
    .replace(
      /<(\/?)([\w.]+)[^<>/]*/g,
      (_, slash, tag: string) => `<${slash}${tag.toUpperCase().slice(0, LONGEST_TAG)}`,
    );
  const closed = new Set(shortened.match(/(?<=<\/)[\w.]+/g));
  // A tag that holds a value anywhere holds no other tags where it is empty.
  for (const [, tag = ""] of shortened.matchAll(/<([\w.]+)>\s*[^<\s]/g)) closed.delete(tag);
  const xml = shortened.replace(/<([\w.]+)>([^<]*)(<\/\1>)?/g, (whole, tag: string, value: string, end?: string) =>
    end || (closed.has(tag) && value.trim() === "") ? whole : `<${tag}>${value.trim()}</${tag}>`,
  );
  try {
    if (!closed.has("OFX")) throw new Error("Missing closing tag for OFX");
    return parseSync(xml).OFX;
  } catch (cause) {
    throw notValid(name, cause);
  }
}

function notValid(name: string, cause?: unknown): FeedError {
  const message = `${name} is not valid OFX: it is cut short, or a tag is not closed. Download it again.`;
  return new FeedError("invalid_data", message, { cause });
}

/** The values of the tags of one name, at any depth. */
function valuesIn(parent: unknown, tag: string): unknown[] {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.entries(parent).flatMap(([key, value]) => (key === tag ? value : valuesIn(value, tag)));
}

function elementsIn(parent: unknown, tag: string): Element[] {
  return valuesIn(parent, tag).filter((value): value is Element => typeof value === "object");
}

function textIn(parent: unknown, tag: string): string | undefined {
  const text = valuesIn(parent, tag).find((value) => typeof value === "string");
  return text?.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity).trim() || undefined;
}

function dayIn(parent: Element, tag: string): string | null {
  return textIn(parent, tag)?.replace(/^(\d{4})(\d\d)(\d\d).*/, "$1-$2-$3") ?? null;
}

/** The standard allows a point or a comma before the decimals, and nothing between the thousands. */
function amountIn(parent: Element, tag: string): Cell {
  const text = textIn(parent, tag);
  const number = readNumber(text?.replace(/^([-+]?)0+(?=\d)/, "$1").replace(/^([-+]?\d*),(\d+)$/, "$1.$2") ?? "");
  return number?.withPoint ?? number?.withComma ?? text ?? null;
}
