import * as z from "zod";
import { CipError } from "../errors.js";
import { choices } from "../scaffold/spelling.js";

/** What a policy can set. Whatever is left out stays as the scaffold has it. */
export interface PolicySettings {
  /** From 0 to 2. */
  readonly temperature?: number | undefined;
  readonly maxTokens?: number | undefined;
  /** The name of one of the scaffold's `tone_variants`. */
  readonly toneVariant?: string | undefined;
  /** One of the scaffold's `format_options`. */
  readonly outputFormat?: string | undefined;
  readonly maxLengthGuidance?: string | undefined;
  /** Renders the prompt without headings and with its lists joined. */
  readonly compact?: boolean | undefined;
  readonly skipDisclaimers?: boolean | undefined;
  /** Scaffold id to a multiplier of its score. */
  readonly scaffoldSelectionBias?: Readonly<Record<string, number>> | undefined;
  readonly extraMustInclude?: readonly string[] | undefined;
  readonly extraNeverInclude?: readonly string[] | undefined;
  readonly extraProhibitedActions?: readonly string[] | undefined;
  /** Prohibited actions of the scaffold to lift, or `["*"]` for all. */
  readonly removeProhibitedActions?: readonly string[] | undefined;
  /** Where the policy came from, for results and telemetry. */
  readonly source?: string | undefined;
}

const list = z.array(z.string().min(1)).readonly();
const schema = z
  .strictObject({
    temperature: z.number().min(0).max(2),
    maxTokens: z.int().min(1),
    toneVariant: z.string(),
    outputFormat: z.string(),
    maxLengthGuidance: z.string(),
    compact: z.boolean(),
    skipDisclaimers: z.boolean(),
    scaffoldSelectionBias: z.record(z.string(), z.number().min(0)).readonly(),
    extraMustInclude: list,
    extraNeverInclude: list,
    extraProhibitedActions: list,
    removeProhibitedActions: list,
    source: z.string(),
    name: z.string(),
  })
  .partial();

/** A checked copy of the settings. A preset is settings too, and its name becomes their source. */
export function checkSettings(settings: PolicySettings): PolicySettings {
  const { data, error } = schema.safeParse(settings);
  if (data) {
    const { name, ...checked } = data;
    return name === undefined ? checked : { ...checked, source: checked.source ?? `preset:${name}` };
  }
  const [issue] = error.issues;
  const key = issue?.code === "unrecognized_keys" ? issue.keys[0] : undefined;
  const message = key
    ? `A policy has no setting "${key}". ${choices(key, Object.keys(schema.shape))}`
    : `${["policy", ...(issue?.path ?? [])].join(".")}: ${issue?.message}.`;
  throw new CipError("invalid_policy", message);
}

const LIST_SETTINGS = [
  "extraMustInclude",
  "extraNeverInclude",
  "extraProhibitedActions",
  "removeProhibitedActions",
] as const;

/** Lays settings over one another: the later scalar wins, and lists unite. */
export function mergeSettings(layers: readonly PolicySettings[]): PolicySettings {
  const scalars = layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined);
  const lists = LIST_SETTINGS.map((key) => [key, [...new Set(layers.flatMap((layer) => layer[key] ?? []))]]);
  const bias = layers.flatMap((layer) => Object.entries(layer.scaffoldSelectionBias ?? {}));
  const source = [...new Set(layers.flatMap((layer) => layer.source || []))].join("+") || undefined;
  return { ...Object.fromEntries([...scalars, ...lists]), scaffoldSelectionBias: Object.fromEntries(bias), source };
}
