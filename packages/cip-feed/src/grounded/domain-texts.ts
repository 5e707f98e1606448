import type { GrounderRequest, Scaffold } from "@cip/core";
import type { EvidenceInput } from "@feed/core";

const NOTE = "General guidance, not taken from the data.";

function holdsFigure(text: string): boolean {
  return /\p{Nd}/u.test(text);
}

const blocksByScaffold = new WeakMap<Scaffold, readonly EvidenceInput[]>();

/** Advice such as "3–6 months of expenses" is evidence too, so that it can be cited and has a receipt. */
export function guidanceBlocks(scaffold: Scaffold): readonly EvidenceInput[] {
  const blocks =
    blocksByScaffold.get(scaffold) ??
    scaffold.domainKnowledgeActivation
      .filter(holdsFigure)
      .map((guidance): EvidenceInput => ({ type: "reference", fields: { guidance }, note: NOTE }));
  blocksByScaffold.set(scaffold, blocks);
  return blocks;
}

/** What the application itself wrote for the model or the reader. A figure in it is no claim about the data. */
export function domainTexts({ config, scaffold, messages }: GrounderRequest, instructions = ""): string[] {
  const { translations, ...fixed } = messages;
  return [
    config.systemPrompt,
    instructions,
    ...(config.escalations ?? []).map(({ reply }) => reply),
    ...Object.values(fixed),
    ...Object.values(translations),
    scaffold.framing.role,
    scaffold.framing.perspective,
    ...scaffold.reasoningFramework.steps,
    ...scaffold.domainKnowledgeActivation,
    ...scaffold.outputCalibration.mustInclude,
    ...scaffold.guardrails.disclaimers,
    ...scaffold.guardrails.escalationTriggers,
  ].filter(holdsFigure);
}
