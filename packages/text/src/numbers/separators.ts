export type DecimalMark = "." | ",";

/** Whole part and decimals. Groups have three digits and one separator, or two digits as in India. */
const SPELLINGS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(0?|[1-9]\d*|[1-9]\d{0,2}([,'\s])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(0?|[1-9]\d*|[1-9]\d{0,2}([.'\s])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/,
};

/** Written digits as plain ones, `1.205,10` as `1205.10`, if they are a number with this decimal mark. */
export function withoutSeparators(written: string, mark: DecimalMark): string | undefined {
  const match = SPELLINGS[mark].exec(written);
  if (!match) return undefined;
  const whole = match[1]?.replace(/\D/g, "") || "0";
  return match[3] ? `${whole}.${match[3]}` : whole;
}
