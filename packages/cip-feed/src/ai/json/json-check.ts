import type { CallCheck, TextCheck, TextEnd, ValuePlace } from "../call-check.js";
import type { JsonSchema } from "../sdk-types.js";
import { type JsonToken, JsonTokenizer, textOf } from "./json-tokens.js";
import { SchemaPlace } from "./schema-place.js";

/** A few words, or a date: what may name the subject of the values beside it. */
const NAME = /^(?:\p{L}[\p{L}\p{M} &'’_-]{0,40}|\d{4}-\d\d(?:-\d\d)?|\p{L}+ \d{4})$/u;
const FIGURE = /\p{Nd}|\{\{/u;
/** Names further from a value than this many say nothing of it. */
const MOST_LABELS = 8;

/** An object or array that is open. */
interface Container {
  readonly isArray: boolean;
  readonly schema: SchemaPlace;
  readonly labels: string[];
  /** Of the member at hand. An array has the key that it stands under. */
  key: string;
  awaitsKey: boolean;
}

/** The check for the text of a call: as prose, or value by value where the call asks for JSON. */
export function openOutput(call: CallCheck): TextCheck {
  const format = call.params.responseFormat;
  return format?.type === "json" ? new JsonCheck(call, format.schema) : call.openText();
}

/** Checks each value of JSON as it arrives. Whatever turns out to be no JSON is checked as prose. */
class JsonCheck implements TextCheck {
  readonly #call: CallCheck;
  readonly #tokenizer = new JsonTokenizer();
  readonly #open: Container[];
  /** From a value with a figure on, tokens wait for the next bracket, since its subject may be named after it. */
  #held: (() => string | Promise<string>)[] = [];
  #isHolding = false;
  #prose: TextCheck | undefined;

  constructor(call: CallCheck, schema: JsonSchema | undefined) {
    this.#call = call;
    // The whole value is read as the one item of an array.
    const around = new SchemaPlace(schema, [{ items: schema }]);
    this.#open = [{ isArray: true, schema: around, labels: [], key: "", awaitsKey: false }];
  }

  get halted(): boolean {
    return this.#prose?.halted ?? false;
  }

  get deadline(): TextCheck["deadline"] {
    return this.#prose?.deadline;
  }

  async push(chunk: string): Promise<string> {
    if (this.#prose) return this.#prose.push(chunk);
    let text = "";
    for (const token of this.#tokenizer.push(chunk)) {
      const inner = this.#open.at(-1) as Container;
      if (token.kind === "string" || token.kind === "number") this.#takeValue(token, inner);
      else this.#takeOther(token, inner);
      if (!this.#isHolding) text += await this.#release();
    }
    if (!this.#tokenizer.isStuck) return text;
    text += await this.#release();
    this.#prose = this.#call.openText();
    return text + (await this.#prose.push(this.#tokenizer.rest));
  }

  /** JSON that broke off stays unfinished, without the value that it broke off in. */
  async end(how: TextEnd): Promise<string> {
    if (this.#prose) return this.#prose.end(how);
    const isWhole = how === "whole" || how === "paused";
    const last = isWhole && this.#tokenizer.rest !== "" ? (await this.push(" ")).replace(/ $/, "") : "";
    return last + (await (this.#prose ? this.end(how) : this.#release()));
  }

  #takeOther(token: JsonToken, inner: Container): void {
    this.#held.push(() => token.text);
    if (token.text === ",") inner.awaitsKey = !inner.isArray;
    if (!/^[{}[\]]$/.test(token.text)) return;
    this.#isHolding = false;
    if (token.text === "{" || token.text === "[") {
      const isArray = token.text === "[";
      const labels = [...inner.labels, ...(isArray ? [] : [inner.key])].slice(-MOST_LABELS);
      this.#open.push({ isArray, schema: schemaOfMember(inner), labels, key: inner.key, awaitsKey: !isArray });
    } else if (this.#open.length > 1) this.#open.pop();
  }

  #takeValue(token: JsonToken, inner: Container): void {
    const value = token.kind === "string" ? textOf(token) : Number(token.text);
    const isKey = inner.awaitsKey && typeof value === "string";
    const isAppsOwn = isKey ? inner.schema.keys.includes(value) : schemaOfMember(inner).listed.includes(value);
    const key = isKey ? "" : inner.key;
    if (isKey) inner.key = value;
    else if (!inner.isArray && typeof value === "string" && NAME.test(value)) inner.labels.push(value);
    inner.awaitsKey = false;
    this.#isHolding ||= !isAppsOwn && !inner.isArray && FIGURE.test(token.text);
    this.#held.push(() => {
      const labels = inner.labels.slice(-MOST_LABELS).filter((label) => label !== value);
      return isAppsOwn ? token.text : this.#check(token, { key, labels });
    });
  }

  async #check(token: JsonToken, place: ValuePlace): Promise<string> {
    if (token.kind === "string") return JSON.stringify(await this.#call.checkString(textOf(token), place));
    return this.#call.checkNumber?.(token.text, place) === false ? "null" : token.text;
  }

  async #release(): Promise<string> {
    const held = this.#held;
    this.#held = [];
    let text = "";
    for (const write of held) text += await write();
    return text;
  }
}

function schemaOfMember({ isArray, schema, key }: Container): SchemaPlace {
  return isArray ? schema.item() : schema.property(key);
}
