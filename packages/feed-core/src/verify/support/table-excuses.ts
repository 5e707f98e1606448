import type { Claim } from "../claim.js";
import type { Block, Fact } from "../evidence/model.js";
import { isPassage, passagesNamedBy } from "../reading/passage-fit.js";
import { digitsOf, targetOf } from "./tolerance.js";
import { factsAnywhere } from "./values.js";

const SCALES = [1e3, 1e6, 1e9];
/** A passage with more figures than a sentence has is a table whose rows ran together. */
const MAX_IN_SENTENCE = 8;

/** Why a figure may be right by a table that does not show it: a chunk has lost its caption, or a cell is a dash. */
export function tableExcuse({ figure, targets: [target], statement }: Claim): string | undefined {
  const { index } = statement.grounds;
  if (figure.kind !== "quantity" || !target || !index.hasPassages) return undefined;
  if (target.value === 0 && passagesNamedBy(statement).some(({ provenance }) => provenance.passage?.scale))
    return "may stand for a cell or a row that the table leaves out";
  if (figure.scale === 1 || digitsOf(target) < 2) return undefined;
  const targets = SCALES.map((scale) =>
    targetOf({ ...target, value: target.value / scale, step: target.step / scale }, undefined, false),
  );
  const hasNoScale = (block: Block): boolean => isPassage(block) && !block.provenance.passage?.scale;
  const isPlainCell = ({ figure: known, role, block, field }: Fact): boolean =>
    known.kind === "quantity" &&
    known.scale * field.scale === 1 &&
    (role === "value" || block.facts.length > MAX_IN_SENTENCE);
  const cell = factsAnywhere(index, { figure, targets }, hasNoScale).find(isPlainCell);
  return cell && `is in ${cell.block.evidence.id}, but the source gives no scale for it`;
}
