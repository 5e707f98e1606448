import { arithmetic } from "./arithmetic.js";
import { comparison } from "./comparison.js";
import { completeness } from "./completeness.js";
import { contrast } from "./contrast.js";
import { difference } from "./difference.js";
import { direction } from "./direction.js";
import { field } from "./field.js";
import { limit } from "./limit.js";
import { name } from "./name.js";
import { passage } from "./passage.js";
import { period } from "./period.js";
import { quotation } from "./quotation.js";
import { rank } from "./rank.js";
import { rate } from "./rate.js";
import type { Rule } from "./rule.js";
import { schedule } from "./schedule.js";
import { sign } from "./sign.js";
import { subject } from "./subject.js";
import { unit } from "./unit.js";
import { value } from "./value.js";
import { weekday } from "./weekday.js";

/** The rules, in the order in which they are asked. The first to object names the finding. */
export const RULES: readonly Rule[] = [
  arithmetic,
  unit,
  subject,
  period,
  field,
  rate,
  sign,
  limit,
  passage,
  completeness,
  schedule,
  name,
  value,
  direction,
  difference,
  comparison,
  contrast,
  rank,
  weekday,
  quotation,
];
