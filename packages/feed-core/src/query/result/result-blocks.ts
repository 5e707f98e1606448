import type { Call, Measure, Provenance } from "../../document/provenance.js";
import { setOwn } from "../../document/records.js";
import { isStretch, overlapOf, partLabel, periodOf, readSpan, type Span, stretchAround } from "../calendar.js";
import { fingerprint } from "../fingerprint.js";
import { isDate, operandText, typeOf, unitOf } from "../plan/fields.js";
import type { PlannedMeasure } from "../plan/measures.js";
import { DEFAULT_LIMIT } from "../plan/read-input.js";
import type { ColumnInfo, FieldOperand, Group, Operand } from "../query-table.js";
import { BlockFields, recordFields } from "./block-fields.js";
import {
  conditionsInWords,
  daysInAll,
  describeFilter,
  type FilterFacts,
  holdsNames,
  labelOrNone,
  nearValues,
  periodOfAll,
  spansInWords,
  spansOf,
} from "./filter-words.js";
import { rounded, shareOf, writeNumber } from "./numbers.js";
import { sortKeyOf } from "./ranking.js";
import { type Part, type QueryResult, unitIn } from "./run-plan.js";

/** More currencies, units or subjects than this are not shown side by side. The filter can pick among them. */
export const MAX_HEADS = 40;
const LONGEST_NAME = 80;

/** A block of a result, before it has an id. */
export interface ResultBlock {
  readonly type: "calc" | "data";
  readonly confidence: "high";
  readonly fields: Readonly<Record<string, string>>;
  readonly provenance: Provenance;
}

/** A result as blocks: each head, followed by its groups or records, at most `limit` of them. */
export function resultBlocks(result: QueryResult, limit: number = result.plan.limit): ResultBlock[] {
  const { plan, parts } = result;
  const { limit: _asked, ...input } = plan.input;
  const call: Call = {
    tool: "query",
    input: { ...input, ...(limit !== DEFAULT_LIMIT && { limit }) },
    ...(plan.timeZone !== undefined && { timeZone: plan.timeZone }),
  };
  const name = `q${fingerprint(JSON.stringify(call)).slice(-8)}`;
  const filter = describeFilter(plan);
  const shownParts = parts.length === 0 ? [NO_ROWS] : parts.slice(0, MAX_HEADS);
  return shownParts.flatMap((part, at) => {
    const shown = { ...part, groups: part.groups.slice(0, limit), records: part.records.slice(0, limit) };
    return new PartWriter(result, shown, filter, at === 0 ? name : `${name}.${at + 1}`).blocks(call);
  });
}

const NO_ROWS: Part = {
  head: { keys: [], count: 0, values: [] },
  leftOut: undefined,
  groupCount: 0,
  groups: [],
  hasMixedSigns: false,
  records: [],
};

/** Writes the blocks of one currency, unit or subject. */
class PartWriter {
  readonly #result: QueryResult;
  readonly #part: Part;
  readonly #filter: FilterFacts;
  readonly #shared: Omit<Provenance, "kind">;

  constructor(result: QueryResult, part: Part, filter: FilterFacts, name: string) {
    const { plan } = result;
    const { head, groups, groupCount, records } = part;
    this.#result = result;
    this.#part = part;
    this.#filter = filter;
    const subjects = plan.dividers.flatMap((column, at) =>
      this.#isSubject(column) && head.keys[at] ? [[column.name, [head.keys[at]]] as const] : [],
    );
    this.#shared = {
      table: plan.table.name,
      result: name,
      subject: { ...filter.subject, ...Object.fromEntries(subjects) },
      where: plan.input.where,
      having: plan.input.having,
      period: periodOfAll(spansOf(filter)),
      complete: plan.measures.length === 0 ? records.length === head.count : groups.length === groupCount,
    };
  }

  blocks(call: Call): ResultBlock[] {
    const { groups, records } = this.#part;
    return [this.#head(call), ...groups.map((ranked) => this.#group(ranked)), ...this.#records(records)];
  }

  #head(call: Call): ResultBlock {
    const { plan, parts } = this.#result;
    const { head, groups, groupCount, records, leftOut } = this.#part;
    const fields = new BlockFields();
    const spans = spansOf(this.#filter);
    const isOfPeriod = plan.where.length > 0;
    fields.set("filter", this.#filter.words || (isOfPeriod ? "all rows of the period" : "all rows"));
    this.#setValues(fields, head);
    if (spans.length > 0) {
      fields.set("period", spansInWords(spans));
      if (plan.table.columns.filter(isDate).length > 1) fields.set("period_of", this.#filter.dateColumn?.name);
      fields.set("days", daysInAll(spans));
      const covered = this.#filter.inData ? overlapOf(spans, [this.#filter.inData]) : [];
      if (daysInAll(covered) < daysInAll(spans)) {
        fields.set("data_covers", spansInWords(covered) || "none of this period");
        fields.set("days_covered", daysInAll(covered));
      }
    }
    if (head.count > 0 && plan.groupBy.length > 0) {
      fields.set("groups", groupCount);
      fields.set("having", conditionsInWords(plan.having));
      fields.set("shown", groups.length);
    }
    if (head.count > 0 && plan.measures.length === 0) fields.set("shown", records.length);
    fields.set("left_out", leftOut);
    if (parts.length === 0 || head === parts[0]?.head) fields.set("near", nearValues(plan, parts.length === 0));
    return this.#block("calc", fields, { kind: "head", call });
  }

  #group({ group, rank }: Part["groups"][number]): ResultBlock {
    const { plan, rankedBy, valueIn } = this.#result;
    const { head, groupCount, hasMixedSigns } = this.#part;
    const fields = new BlockFields();
    const subject = { ...this.#shared.subject };
    let spans: Span[] | undefined;
    for (const [at, field] of plan.groupBy.entries()) {
      const { column, part } = field;
      const value = group.keys[plan.dividers.length + at] as string;
      const label = labelOrNone(value && (part ? partLabel(value, part) : this.#write(value, field)));
      // `count` is always the number of rows, also beside a column of that name.
      const key = part ?? (column.name === "count" ? "count_value" : column.name);
      fields.set(key, label, column.type === "number" ? this.#measureOf("value", field) : undefined);
      if (holdsNames(column) || part === "weekday") setOwn(subject, key, [label]);
      const own = column === this.#filter.dateColumn ? spanOf(value, field) : undefined;
      if (own) spans = overlapOf(spans ?? [own], [own]);
    }
    this.#setValues(fields, group);
    fields.set("rank", rank);
    const first = plan.measures[0] as PlannedMeasure;
    const whole = valueIn(head, first);
    if ((first.op === "total" || first.op === "count") && !hasMixedSigns && Number(whole) !== 0) {
      const of = first.of && operandText(first.of);
      fields.set("share", shareOf(valueIn(group, first), whole), { op: "share", ...(of && { of }), unit: "%" });
    }
    const allowed = spans && overlapOf(spans, this.#filter.allowed);
    if (spans && allowed && daysInAll(allowed) < daysInAll(spans)) fields.set("period", spansInWords(allowed));
    return this.#block("calc", fields, {
      kind: "group",
      subject,
      ...(allowed && { period: periodOfAll(allowed) }),
      ...(rank && {
        rank: { by: rankedBy.measure.key, descending: rankedBy.descending, position: rank, of: groupCount },
      }),
    });
  }

  #records(records: Part["records"]): ResultBlock[] {
    const { plan, recordColumns } = this.#result;
    const [order] = plan.recordOrder;
    const by = order?.operand.kind === "field" && !order.operand.part ? order.operand : undefined;
    const sortKeys = records.map((cells) => by && sortKeyOf(cells[recordColumns.indexOf(by.column)] as string, by));
    return records.map((cells, at) => {
      const cellOf = (column: ColumnInfo | undefined): string => (column && cells[recordColumns.indexOf(column)]) ?? "";
      const fields = recordFields(plan.table.columns, cellOf);
      const names = plan.table.columns.filter((column) => namesRecord(column) && cellOf(column).length <= LONGEST_NAME);
      const day = readSpan(cellOf(plan.table.date));
      // Records that are level share a place. One with an empty value is not found, and has none.
      const position = by ? sortKeys.indexOf(sortKeys[at]) + 1 : 0;
      return this.#block("data", fields, {
        kind: "record",
        subject: Object.fromEntries(
          names.flatMap((column) => (cellOf(column) ? [[column.name, [cellOf(column)]]] : [])),
        ),
        period: day && periodOf(day),
        ...(by &&
          order &&
          position > 0 && {
            rank: { by: by.column.name, descending: order.descending, position, of: this.#part.head.count },
          }),
      });
    });
  }

  /** What a head and a group both have: the subject, the measures, the count and the units. */
  #setValues(fields: BlockFields, group: Group): void {
    const { plan, valueIn } = this.#result;
    for (const [at, column] of plan.dividers.entries())
      if (this.#isSubject(column)) fields.set(column.name, group.keys[at]);
    const valued = plan.measures.filter(({ op }) => op !== "count" && op !== "distinct");
    for (const measure of plan.measures) {
      const { op, of, key } = measure;
      if (!of) continue;
      const value = valueIn(group, measure) || (op === "total" || !valued.includes(measure) ? "0" : "");
      if (!valued.includes(measure)) fields.set(key, value, { op, of: operandText(of) });
      else if (value !== "") fields.set(key, this.#write(value, of, op === "average"), this.#measureOf(op, of));
    }
    fields.set("count", group.count, { op: "count" });
    const ranked = plan.recordOrder.slice(0, plan.measures.length === 0 ? 1 : 0).map(({ operand }) => operand);
    const operands = [...valued.map(({ of }) => of as Operand), ...plan.groupBy, ...ranked];
    fields.setUnits(operands.map((operand) => ({ money: unitOf(operand).money, unit: this.#unitOf(operand) })));
    // A ratio has no currency of its own, but its rows have.
    for (const [at, { role, name }] of plan.dividers.entries()) {
      const isSaid = Object.values(fields.values).includes(group.keys[at] as string);
      if (!isSaid) fields.set(role === "currency" || role === "unit" ? role : name, group.keys[at]);
    }
  }

  #write(value: string, operand: Operand, isMean = false): string {
    if (operand.kind === "field" && operand.part && !isMean) return partLabel(value, operand.part);
    if (typeOf(operand) !== "number") return value;
    const digits = isMean || operandText(operand).includes(" / ") ? rounded(value, unitOf(operand)) : value;
    return writeNumber(digits, unitOf(operand), this.#unitOf(operand));
  }

  #measureOf(op: string, operand: Operand): Measure {
    const unit = this.#unitOf(operand);
    return { op, of: operandText(operand), ...(unit && { unit }) };
  }

  #unitOf(operand: Operand): string | undefined {
    return unitIn(this.#result.plan, this.#part.head.keys, operand);
  }

  #isSubject(column: ColumnInfo): boolean {
    return this.#result.plan.table.columns.some(({ subjects }) => subjects === column);
  }

  #block(type: ResultBlock["type"], { values, measures }: BlockFields, own: Provenance): ResultBlock {
    const entries = Object.entries({ kind: own.kind, ...this.#shared, ...(own as object), measures });
    const isSaid = (value: unknown): boolean => value !== undefined && JSON.stringify(value) !== "{}";
    const provenance = Object.fromEntries(entries.filter(([, value]) => isSaid(value))) as unknown as Provenance;
    return { type, confidence: "high", fields: values, provenance };
  }
}

/** The time that a group's date or part of a date stands for. */
function spanOf(value: string, { part }: FieldOperand): Span | undefined {
  const span = readSpan(value);
  if (!span || (part && !isStretch(part))) return undefined;
  return part ? stretchAround(span.start, part) : span;
}

function namesRecord(column: ColumnInfo): boolean {
  return holdsNames(column) && ["category", "account", "subject", "text"].includes(column.role);
}
