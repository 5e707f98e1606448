import type { Figure, Reading, Unit } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import type { Provenance } from "../../document/provenance.js";
import type { Days } from "../days.js";

/** What sets a field apart from the plain one beside it, as `previous_result` is from `result`. */
export type Sense = "total" | "previous" | "target" | "mean" | "high" | "low" | "latest";

/** A key of the evidence, with what it and its measure say about its values. Blocks share it. */
export interface Field {
  readonly key: string;
  /** The phrases that name it, as terms: the telling words of its key, and each alias. */
  readonly names: readonly (readonly string[])[];
  readonly terms: ReadonlySet<string>;
  /** All the terms of its key, as they are. */
  readonly words: ReadonlySet<string | undefined>;
  readonly sense: Sense | undefined;
  /** The units that its values may have. `undefined` among them leaves open that they have none. */
  readonly units: readonly (Unit | undefined)[];
  readonly scale: number;
  /** In days, where it is a rate such as "monthly". */
  readonly per: number | undefined;
  /** The weekdays that the key names, as bits. */
  readonly weekdays: number;
  readonly isCount: boolean;
  /** Its key is a plural, so that a whole number in it counts things. */
  readonly isTally: boolean;
  readonly isMoney: boolean;
  readonly isRatio: boolean;
  readonly isChange: boolean;
  /** A minus in it means a debt or a loss. */
  readonly isSigned: boolean;
  /** It is a rating, rank or code. */
  readonly isScore: boolean;
  /** Its numbers name their records. */
  readonly isId: boolean;
  /** It gives a block's unit or place, and says nothing of what the block is about. */
  readonly isFrame: boolean;
  /** The figures in the key itself, such as the year of `sales_2024`. */
  readonly figures: readonly Figure[];
}

/** Some text of the evidence, and where it is. */
export interface Source {
  readonly block: Block;
  readonly field: Pick<Field, "key">;
  /** As the evidence writes it. */
  readonly text: string;
}

/** A figure of the evidence. */
export interface Fact extends Source {
  readonly field: Field;
  readonly figure: Figure;
  /** A quantity's readings, with the unit that its key or block gives. */
  readonly readings: readonly Reading[];
  /** It is a field's `value`, stands in a field's `text` or key, or is a `bound` of the query that made its block. */
  readonly role: "value" | "text" | "bound";
  /** The words around a figure in prose. */
  readonly prose: Prose | undefined;
}

/** What a sentence of the evidence says about one of its figures. */
export interface Prose {
  /** The terms of the figure's clause. */
  readonly terms: ReadonlySet<string>;
  /** In days, where its clause gives it as a rate. */
  readonly per: number | undefined;
  /** A negation comes before it in its clause. */
  readonly isNegated: boolean;
  /** 1 where the clause tells of a rise, -1 of a fall. */
  readonly direction: number;
}

/** A short text value that says what its blocks are about: a name, a category, an identifier. */
export interface Label {
  readonly text: string;
  readonly terms: readonly string[];
  /** It describes its blocks, as "open" does, and names none. */
  readonly isWeak: boolean;
  readonly columns: Set<string>;
  readonly blocks: Block[];
}

/** A block of evidence, read. */
export interface Block {
  readonly evidence: Evidence;
  readonly position: number;
  readonly facts: Fact[];
  /** Every label that it has, with its column. */
  readonly labels: Map<Label, string>;
  /** The terms of all its text. */
  readonly terms: Set<string>;
  /** As its maker wrote it, or else as it was inferred. */
  readonly provenance: Provenance;
  /** The columns whose labels say what it is about. */
  readonly subjectColumns: readonly string[];
  readonly period: Days | undefined;
  /** Its period tells it from its siblings, as a month's does. */
  readonly isDated: boolean;
  /** The blocks of its result and kind, itself among them. */
  readonly siblings: readonly Block[];
  /** Of a head: the records of its result that the document shows. */
  readonly records: readonly Block[];
}

/** Whether a block sums up many rows. */
export function isAggregate({ provenance }: Block): boolean {
  return provenance.kind === "head" || provenance.kind === "group";
}

/** A block's value in a field. */
export function valueIn(block: Block, key: string): Fact | undefined {
  return block.facts.find((fact) => fact.role === "value" && fact.field.key === key);
}

/** The number of a fact, in its own unit. */
export function numberOf(fact: Pick<Fact, "readings">): number {
  return fact.readings[0]?.value ?? Number.NaN;
}

/** Where a fact is, for a message. */
export function placeOf({ block, field }: Source): string {
  return `${block.evidence.id} (${field.key})`;
}
