import { append, type Conventions, type Figure, readFigures } from "@cip-feed/text";
import type { Evidence } from "../../document/model.js";
import type { Measure, Provenance } from "../../document/provenance.js";
import type { VerifyOptions } from "../../document/verify-options.js";
import { type Days, dayOfIso } from "../days.js";
import { isKeyWord, termsOf } from "../vocabulary.js";
import { conventionsOf } from "./conventions.js";
import { FactLookup } from "./fact-lookup.js";
import { addFacts, type ReadValue } from "./facts.js";
import { isUnitKey, readField, unitsIn } from "./fields.js";
import { provenanceOf } from "./infer-provenance.js";
import { type Block, type Field, isAggregate, type Label } from "./model.js";

type IndexOptions = Pick<VerifyOptions, "locale" | "aliases">;

/** A longer value is a text, and no name. */
const MAX_LABEL = { characters: 80, words: 10 } as const;
/** Most documents use the same few keys, so what they say is kept from one to the next. */
const knownFields = new Map<string, Field>();
const MAX_KNOWN_FIELDS = 4096;

const cache = new WeakMap<readonly Evidence[], { key: string; index: EvidenceIndex }>();

/** The index of some evidence. It is kept for as long as the evidence is, and only new blocks are read. */
export function indexEvidence(evidence: readonly Evidence[], { locale, aliases }: IndexOptions): EvidenceIndex {
  const key = locale || aliases ? JSON.stringify([locale, aliases]) : "";
  let known = cache.get(evidence);
  if (known?.key !== key) {
    known = { key, index: new EvidenceIndex({ ...(locale !== undefined && { locale }), ...(aliases && { aliases }) }) };
    cache.set(evidence, known);
  }
  known.index.catchUp(evidence);
  return known.index;
}

/** A document's evidence, read once and arranged for lookup. */
export class EvidenceIndex {
  readonly conventions: Conventions;
  readonly blocks: Block[] = [];
  readonly byId: Map<string, Block> = new Map();
  readonly lookup: FactLookup = new FactLookup();
  readonly labelsByTerm: Map<string, Label[]> = new Map();
  /** The terms by which any field is named. */
  readonly fieldTerms: Set<string> = new Set();
  /** The phrases that name any field. */
  readonly fieldNames: (readonly string[])[] = [];
  /** The blocks that are about no name in particular, such as totals and months. */
  readonly general: Block[] = [];
  hasPassages = false;
  /** The passages that are rows of a table with a scale, as those of a financial statement are. */
  readonly scaledRows: Block[] = [];
  /** The last day that any block covers. */
  lastDay: number | undefined;
  readonly #aliases: VerifyOptions["aliases"];
  readonly #labels = new Map<string, Label>();
  readonly #results = new Map<string, Block[]>();
  readonly #fields = new Map<string, Field>();
  readonly #blocksByTerm = new Map<string, Block[]>();
  /** How many of the blocks are filed by their terms. */
  #filed = 0;

  constructor({ locale, aliases }: IndexOptions) {
    this.conventions = conventionsOf(locale);
    this.#aliases = aliases;
  }

  /** Most answers never ask for it, so blocks are filed on demand. */
  get blocksByTerm(): ReadonlyMap<string, readonly Block[]> {
    for (; this.#filed < this.blocks.length; this.#filed++) {
      const block = this.blocks[this.#filed] as Block;
      for (const term of block.terms) append(this.#blocksByTerm, term, block);
    }
    return this.#blocksByTerm;
  }

  /** Reads the blocks that were appended since the last call. */
  catchUp(evidence: readonly Evidence[]): void {
    if (evidence.length === this.blocks.length) return;
    const added = evidence.slice(this.blocks.length);
    const provenances = provenanceOf(added);
    const values = new Map<string, ReadValue>();
    const read = (text: string): ReadValue => getOrMake(values, text, () => readValue(text, this.conventions));
    for (const [at, item] of added.entries()) {
      const block = this.#newBlock(item, provenances[at] as Provenance);
      this.#fill(block, read);
      this.#file(block);
    }
  }

  #newBlock(evidence: Evidence, provenance: Provenance): Block {
    const { kind, result, subject = {} } = provenance;
    const siblings = result === undefined ? [] : getOrMake(this.#results, `${kind} ${result}`, () => []);
    const period = periodOf(provenance);
    const block: Block = {
      evidence,
      position: this.blocks.length,
      facts: [],
      labels: new Map(),
      terms: new Set(),
      provenance,
      subjectColumns: kind === "passage" ? [] : Object.keys(subject),
      period,
      isDated:
        period !== undefined &&
        (kind === "record" || (kind === "group" && Object.keys(evidence.fields).some(isDatePart))),
      siblings,
      records: kind === "head" && result !== undefined ? getOrMake(this.#results, `record ${result}`, () => []) : [],
    };
    siblings.push(block);
    return block;
  }

  #fill(block: Block, read: (text: string) => ReadValue): void {
    const { kind, subject = {}, measures } = block.provenance;
    const { fields, note } = block.evidence;
    const keys = Object.keys(fields);
    const unitKey = keys.find(isUnitKey);
    const units = unitKey === undefined ? undefined : unitsIn(fields[unitKey]);
    for (const column of Object.keys(subject))
      for (const name of subject[column] ?? []) this.#addLabel(block, column, read(name));
    for (const key of keys) {
      // These are the names that a query did not find.
      if (key === "near" && kind === "head") continue;
      const field = this.#field(key, measures?.[key]);
      const value = read(fields[key] as string);
      const known = block.facts.length;
      addFacts(block, field, value, units);
      for (const word of value.words) block.terms.add(word);
      if (field.isFrame || !isLabel(value, field)) continue;
      const isAmount =
        block.facts.at(known)?.role === "value" &&
        value.figures[0]?.kind === "quantity" &&
        value.figures[0].readings[0]?.unit;
      if (!isAmount) this.#addLabel(block, key, value);
    }
    // The note of a summary only repeats its count and its period.
    if (note && !isAggregate(block)) addFacts(block, this.#field("note", undefined), read(note), undefined);
  }

  #file(block: Block): void {
    const { evidence, provenance, period } = block;
    for (const fact of block.facts) this.lookup.add(fact);
    if (provenance.passage?.scale) this.scaledRows.push(block);
    if (provenance.kind === "passage") this.hasPassages = true;
    else if (block.subjectColumns.length === 0) this.general.push(block);
    if (period) this.lastDay = Math.max(period.to, this.lastDay ?? period.to);
    this.blocks.push(block);
    this.byId.set(evidence.id, block);
  }

  #addLabel(block: Block, column: string, value: ReadValue): void {
    value.label ??= this.#labelOf(value);
    const { label } = value;
    if (!label) return;
    label.columns.add(column);
    if (block.labels.has(label)) return;
    block.labels.set(label, column);
    label.blocks.push(block);
    for (const term of label.terms) block.terms.add(term);
  }

  #labelOf(value: ReadValue): Label | undefined {
    const terms = value.terms.filter((term) => term !== undefined);
    if (terms.length === 0) return undefined;
    return getOrMake(this.#labels, terms.join(" "), () => {
      const isWeak = value.tokens.every(({ kind, lower }) => kind === "mark" || isKeyWord(lower, "weakLabel"));
      const made = { text: value.text, terms, isWeak, columns: new Set<string>(), blocks: [] };
      for (const term of new Set(terms)) append(this.labelsByTerm, term, made);
      return made;
    });
  }

  #field(key: string, measure: Measure | undefined): Field {
    const id = measure ? `${key}\n${measure.op}\n${measure.unit}\n${measure.per}` : key;
    return getOrMake(this.#fields, id, () => {
      const aliases = aliasesOf(key, this.#aliases);
      if (knownFields.size >= MAX_KNOWN_FIELDS) knownFields.clear();
      const field = getOrMake(knownFields, aliases.length > 0 ? [id, ...aliases].join("\t") : id, () =>
        readField(key, measure, aliases),
      );
      for (const term of field.terms) this.fieldTerms.add(term);
      this.fieldNames.push(...field.names);
      return field;
    });
  }
}

function readValue(text: string, conventions: Conventions): ReadValue {
  const { tokens, figures, text: plain } = readFigures(text, conventions);
  const terms = termsOf({ tokens, figures });
  const words: string[] = [];
  let next = 0;
  for (let at = 0; at < terms.length; at++) {
    while (next < figures.length && (figures[next] as Figure).to <= at) next++;
    const figure = figures[next];
    const kind = figure && figure.from <= at ? figure.kind : undefined;
    const isWord = kind === "identifier" || ((!kind || kind === "weekdays") && tokens[at]?.kind === "word");
    const term = terms[at];
    if (isWord && term !== undefined) words.push(term);
  }
  return { text: plain, tokens, figures, conventions, terms, words, clauses: undefined, label: undefined };
}

function isLabel({ text, words, tokens }: ReadValue, field: Field): boolean {
  if (words.length === 0) return field.isId && /^\d{3,15}$/.test(text);
  const isSentence = tokens.length > 6 && /[.!?。]$/.test(text);
  return text.length <= MAX_LABEL.characters && words.length <= MAX_LABEL.words && !isSentence && field.key !== "text";
}

function isDatePart(key: string): boolean {
  return /^(?:year|quarter|month|week|day|date)$/.test(key);
}

function periodOf({ period }: Provenance): Days | undefined {
  const days = period && { from: dayOfIso(period.from), to: dayOfIso(period.to) };
  return days && days.from <= days.to ? days : undefined;
}

// An alias for `PTS` holds for `home.PTS` too, but not for `total_PTS`, which is another thing.
function aliasesOf(key: string, aliases: VerifyOptions["aliases"]): readonly string[] {
  if (!aliases) return [];
  const name = [key, key.slice(key.lastIndexOf(".") + 1)].find((one) => Object.hasOwn(aliases, one));
  return name === undefined ? [] : (aliases[name] ?? []);
}

function getOrMake<V>(known: Map<string, V>, key: string, make: () => V): V {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}
