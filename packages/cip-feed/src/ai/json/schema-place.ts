import type { JsonSchema } from "../sdk-types.js";

/** What a JSON Schema says of one place in a value, through its references and alternatives. */
export class SchemaPlace {
  /** Every schema that may apply here. */
  readonly choices: readonly JsonSchema[];
  readonly #root: JsonSchema;

  constructor(root: JsonSchema = {}, schemas: readonly unknown[] = [root]) {
    const found = new Set(schemas.filter(isSchema));
    for (const { $ref, anyOf = [], oneOf = [], allOf = [] } of found) {
      const others = [$ref && pointedTo($ref, root), ...anyOf, ...oneOf, ...allOf];
      for (const other of others.filter(isSchema)) found.add(other);
    }
    this.#root = root;
    this.choices = [...found];
  }

  /** The values that the schema itself lists here. */
  get listed(): unknown[] {
    return this.choices.flatMap((schema) => ("const" in schema ? [schema.const] : (schema.enum ?? [])));
  }

  /** The keys that the schema itself names here. */
  get keys(): string[] {
    return this.choices.flatMap(({ properties = {}, propertyNames }) => [
      ...Object.keys(properties),
      ...new SchemaPlace(this.#root, [propertyNames]).listed.map(String),
    ]);
  }

  property(key: string): SchemaPlace {
    const schemas = this.choices.map((schema) => schema.properties?.[key] ?? schema.additionalProperties);
    return new SchemaPlace(this.#root, schemas);
  }

  item(): SchemaPlace {
    return new SchemaPlace(
      this.#root,
      this.choices.flatMap(({ items }) => items),
    );
  }

  /** The first choice that is of this type. */
  ofType(type: string): JsonSchema | undefined {
    return this.choices.find((schema) => [schema.type].flat().some((own) => own === type));
  }
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null;
}

function pointedTo(reference: string, root: JsonSchema): unknown {
  const [, ...path] = reference.split("/");
  return path.reduce<unknown>((schema, key) => isSchema(schema) && Reflect.get(schema, key), root);
}
