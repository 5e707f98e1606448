import { type Evidence, stripCitations } from "@feed/core";

const MOST_BLOCKS = 8;
const MOST_FIELDS = 8;
const LONGEST_VALUE = 200;

/** The blocks of one total or count, split by one field. */
interface Breakdown {
  readonly group: string;
  readonly measure: string;
  /** The currency or unit, where the data names one. */
  readonly unit: string | undefined;
  readonly blocks: Evidence[];
}

/** Answers with the blocks that the question names, then a breakdown; with neither, the first blocks. */
export function templateAnswer(question: string, evidence: readonly Evidence[]): string {
  const asked = ` ${words(question)} `;
  const named = evidence.filter((block) => isNamed(block, asked));
  const breakdowns = findBreakdowns(evidence);
  const group = (breakdowns.find((item) => asked.includes(` ${words(item.group)}`)) ?? breakdowns[0])?.group;
  const top = Number(/ top ([1-9]\d*) /.exec(asked)?.[1] ?? Infinity);

  const parts = [
    ...(named.length > 0 ? [listBlocks("Evidence that the question names:", named)] : []),
    ...breakdowns.filter((item) => item.group === group).map((item) => listBreakdown(item, top, evidence)),
  ];
  return parts.length > 0 ? parts.join("\n\n") : listBlocks("The evidence begins with:", evidence);
}

function words(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

function isNamed({ type, fields }: Evidence, asked: string): boolean {
  const names = Object.values(fields).filter(
    (value) => value.length <= LONGEST_VALUE && /\p{L}{3}|\p{L}.?\d/u.test(value),
  );
  return type !== "reference" && names.some((name) => asked.includes(` ${words(name)} `));
}

function findBreakdowns(evidence: readonly Evidence[]): Breakdown[] {
  const breakdowns: Breakdown[] = [];
  for (const block of evidence) {
    const [group, measure] = Object.keys(block.fields);
    if (block.type !== "calc" || !group || !measure || !block.fields.share) continue;
    const last = breakdowns.at(-1);
    const unit = unitOf(block);
    if (last?.group === group && last.measure === measure && last.unit === unit) last.blocks.push(block);
    else breakdowns.push({ group, measure, unit, blocks: [block] });
  }
  return breakdowns;
}

function unitOf({ fields }: Evidence): string | undefined {
  return fields.currency ?? fields.unit;
}

function listBreakdown(
  { group, measure, unit, blocks }: Breakdown,
  top: number,
  evidence: readonly Evidence[],
): string {
  const amount = ({ fields }: Evidence): string => asText(withUnit(fields[measure] ?? "", unit));
  const lines = blocks
    .slice(0, top)
    .map((block) => `- ${asText(block.fields[group])}: ${amount(block)} (${asText(block.fields.share)}) [${block.id}]`);
  const name = label(measure).replace(/^./, (first) => first.toUpperCase());
  const totals = evidence
    .filter((block) => block.type === "calc" && Object.keys(block.fields)[0] === measure && unitOf(block) === unit)
    .map((block) => `${name}: ${amount(block)} [${block.id}].`);
  return [`${name} by ${label(group)}:`, lines.join("\n"), ...totals].join("\n\n");
}

/** A currency sign stands before its number, and a code or unit after it. */
function withUnit(value: string, unit: string | undefined): string {
  if (!unit) return value;
  return /^\p{Sc}$/u.test(unit) ? value.replace(/^-?/, (minus) => minus + unit) : `${value} ${unit}`;
}

function listBlocks(leadIn: string, blocks: readonly Evidence[]): string {
  const lines = blocks.slice(0, MOST_BLOCKS).map(({ id, fields }) => {
    const pairs = Object.entries(fields).filter(([, value]) => value.length <= LONGEST_VALUE);
    const shown = pairs.slice(0, MOST_FIELDS).map(([key, value]) => `${label(key)}: ${asText(value)}`);
    return `- ${shown.join("; ") || "A long text"} [${id}]`;
  });
  return `${leadIn}\n\n${lines.join("\n")}`;
}

function label(key: string): string {
  return asText(key.replaceAll("_", " "));
}

/** A value from the data must not become a citation, a link or a line of its own. */
function asText(value = ""): string {
  return stripCitations(value.replace(/[\s\p{Cc}]+/gu, " "))
    .replace(/[\\`*[<|]|^[#>]|\b_|_\b/g, "\\$&")
    .trim();
}
