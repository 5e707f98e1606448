import type { Figure, Qualifier, Reading, Unit } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";

/** A key of the evidence, with what its words say. Blocks that have the same key share it. */
export interface Field {
  readonly key: string;
  /** The terms of the key and its aliases. */
  readonly terms: ReadonlySet<string>;
  /** The phrases that name it in full: the telling words of its key, and each alias. */
  readonly names: readonly (readonly string[])[];
  readonly qualifiers: readonly Qualifier[];
  /** The units that the key gives. `undefined` among them leaves open that it has none. */
  readonly units: readonly (Unit | undefined)[];
  readonly scale: number;
  /** In days, where the key says "monthly" or the like. */
  readonly period: number | undefined;
  /** The weekdays that the key names, as bits. */
  readonly days: number;
  readonly isCount: boolean;
  readonly isMoney: boolean;
  readonly isRatio: boolean;
  readonly isChange: boolean;
  /** It is a rating, rank or code. */
  readonly isScore: boolean;
  /** Its numbers name their records. */
  readonly isId: boolean;
  /** It gives a block's unit, currency or section, and says nothing of what the block is about. */
  readonly isFrame: boolean;
  /** The figures in the key itself, such as the dose in `rate_20mg`. */
  readonly figures: readonly Figure[];
  /** Its values, in the order of their blocks. */
  readonly values: Fact[];
  readonly labels: Set<Label>;
  blockCount: number;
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
  /** It is the field's value, and not a figure within its text or key. */
  readonly isValue: boolean;
}

/** A short text value that says what its blocks are about: a name, a category, an identifier. */
export interface Label {
  readonly text: string;
  readonly terms: readonly string[];
  readonly fields: Set<Field>;
  readonly blocks: Block[];
}

/** A block of evidence, read. */
export interface Block {
  readonly evidence: Evidence;
  readonly position: number;
  readonly facts: Fact[];
  readonly labels: Map<Field, Label>;
  /** The terms of its values. */
  readonly terms: Set<string>;
}
