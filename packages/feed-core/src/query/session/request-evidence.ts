import type { FeedWarning } from "../../errors.js";
import { type EvidenceInput, FeedDocument } from "../../feed-document.js";
import { parse } from "../../format/parse/parse.js";
import type { PassageIndex } from "../../passages/passage-index.js";
import { overviewOfAsync } from "../../tables/overview.js";
import type { Catalogue } from "../catalogue-types.js";
import { fingerprint } from "../fingerprint.js";
import { todayOf } from "../time-zone.js";
import { BlockRegister } from "./block-register.js";
import { catalogueOf } from "./catalogue.js";
import { overviewWithin } from "./data-overview.js";
import { type OpenData, openData } from "./open-data.js";
import { fromReleasedState, RELEASED_BUDGET } from "./released-state.js";
import { indexOfSources } from "./searchable.js";
import { readState, type SessionState } from "./session-state.js";
import type { EvidenceSessionOptions } from "./session-types.js";
import { publicPartOf } from "./supplied-document.js";

/** An overview of this size has the totals of every list, so it changes when the data does. */
const FINGERPRINTED_CHARACTERS = 20_000;

/** All that one request's evidence can come from, read and ready, and the document that it goes into. */
export interface RequestEvidence {
  readonly options: EvidenceSessionOptions;
  readonly today: string;
  readonly data: OpenData;
  readonly catalogue: Catalogue;
  readonly passages: PassageIndex | undefined;
  /** The caller's document, without its private fields, and how a conversation keeps it. */
  readonly supplied: { readonly document: FeedDocument; readonly dataFingerprint: string } | undefined;
  readonly earlier: SessionState;
  readonly document: FeedDocument;
  readonly register: BlockRegister;
  readonly warnings: FeedWarning[];
}

export async function readRequest(options: EvidenceSessionOptions): Promise<RequestEvidence> {
  const { privateFields = [], dataOptions, sources, signal } = options;
  signal?.throwIfAborted();
  const today = todayOf(options.now ?? new Date(), options.timeZone);
  const stored = readState(options.state);
  const data = await openData(options.data, options);
  const warnings = [...data.prepared.warnings, ...data.external.flatMap((table) => table.warnings ?? [])].filter(
    ({ code }) => code !== "no_data",
  );
  for (const warning of warnings) dataOptions?.onWarning?.(warning);

  const dataFingerprint = (options.document ?? stored.supplied) ? await fingerprintOf(data, options) : "";
  let formerBlocks: readonly EvidenceInput[] = [];
  let earlier = stored as SessionState;
  if (stored.version === 1) {
    const { blocks } = await overviewOfAsync(data.prepared, { ...RELEASED_BUDGET, fill: true, signal });
    const present = { blocks: [...blocks, ...(options.referenceBlocks ?? [])], privateFields, dataFingerprint };
    ({ state: earlier, formerBlocks } = await fromReleasedState(stored, {
      ...present,
      data: data.isOpaque ? null : options.data,
    }));
  }
  const isSameData = options.data === undefined || earlier.supplied?.dataFingerprint === dataFingerprint;
  const kept = options.document || !isSameData ? undefined : earlier.supplied;
  const given = options.document ?? (kept && parse(kept.markdown));
  const supplied = given && {
    document: publicPartOf(given, privateFields),
    dataFingerprint: kept?.dataFingerprint ?? dataFingerprint,
  };

  const document = documentFor(options, supplied?.document);
  const register = new BlockRegister(document, earlier);
  // The history may cite any block that version 0.1.0 showed.
  register.add(formerBlocks);
  register.add(options.shown?.filter(({ id }) => !register.has(id)) ?? []);
  return {
    ...{ options, today, data, supplied, earlier, document, register, warnings },
    catalogue: catalogueOf(
      data.tables.map(({ info }) => info),
      options.question ?? "",
    ),
    passages: sources && sources.length > 0 ? indexOfSources(sources) : undefined,
  };
}

async function fingerprintOf(data: OpenData, { signal }: EvidenceSessionOptions): Promise<string> {
  const { blocks } = await overviewWithin(
    FINGERPRINTED_CHARACTERS,
    { ...data, inMemory: data.prepared.tables },
    { signal },
  );
  return fingerprint(JSON.stringify(blocks.map(({ fields }) => fields)));
}

/** A supplied document's blocks come first, with their own ids. */
function documentFor(
  { title, grounding, dataOptions, timeZone }: EvidenceSessionOptions,
  supplied: FeedDocument | undefined,
): FeedDocument {
  const document = new FeedDocument({
    ...(supplied ?? { author: dataOptions?.author, created: dataOptions?.created }),
    // The overview's months are in this zone, and so a check against the data needs it.
    metadata: { ...supplied?.metadata, ...(timeZone && { time_zone: timeZone }) },
    title: title ?? supplied?.title ?? dataOptions?.title ?? "Data",
    grounding: grounding ?? supplied?.grounding ?? dataOptions?.grounding,
  });
  for (const block of supplied?.evidence ?? []) document.addEvidence(block);
  for (const claim of supplied?.claims ?? []) document.addClaim(claim);
  for (const finding of supplied?.findings ?? []) document.addFinding(finding);
  return document;
}
