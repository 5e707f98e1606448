/** A whole piece of JSON, as it was written. A `literal` is `true`, `false` or `null`. */
export interface JsonToken {
  readonly kind: "string" | "number" | "literal" | "mark" | "space";
  readonly text: string;
}

const TOKENS: readonly (readonly [JsonToken["kind"], RegExp])[] = [
  // Some models put a code fence around their JSON, which the SDK's own middleware takes off.
  ["space", /\s+|```(?:json)?(?=\s)/y],
  ["mark", /[{}[\],:]/y],
  ["string", /"[^"\\]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\]*)*"/y],
  ["number", /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?(?=[\s,\]}])/y],
  ["literal", /(?:true|false|null)(?=[\s,\]}])/y],
];
/** What more text could make a token of. */
const BEGUN = /^(?:"|[-+\d.eE]*$|[a-z`]{0,7}$)/;

/** Cuts JSON into tokens as it arrives. It does not check their order, since the SDK parses the result. */
export class JsonTokenizer {
  /** What is no token, or not yet. */
  rest = "";

  /** Whether the text has turned out to be no JSON from `rest` on. */
  get isStuck(): boolean {
    return !BEGUN.test(this.rest);
  }

  push(chunk: string): JsonToken[] {
    const isInString = this.rest.startsWith('"') && !chunk.includes('"');
    this.rest += chunk;
    const tokens: JsonToken[] = [];
    for (let token = isInString ? undefined : this.#next(); token; token = this.#next()) tokens.push(token);
    return tokens;
  }

  #next(): JsonToken | undefined {
    for (const [kind, pattern] of TOKENS) {
      pattern.lastIndex = 0;
      const text = pattern.exec(this.rest)?.[0];
      if (text === undefined) continue;
      this.rest = this.rest.slice(text.length);
      return { kind, text };
    }
    return undefined;
  }
}

/** The text of a string token. Models sometimes write a line break in one as it is. */
export function textOf(token: JsonToken): string {
  return JSON.parse(token.text.replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1)));
}
