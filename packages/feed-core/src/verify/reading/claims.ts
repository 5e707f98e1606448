import { type Figure, flatMap, PERIODS, phraseAt, SCALES, scaled, UNITS, withUnits } from "@cip-feed/text";
import type { Claim, Statement } from "../claim.js";
import { dateOf } from "../days.js";
import { targetsOf } from "../support/tolerance.js";
import { type Clause, clauseAround } from "./clauses.js";
import { isProperName } from "./mentions.js";
import type { Wording } from "./wording.js";

export function claimOf(figure: Figure, statement: Statement): Claim {
  const clause = clauseAround(statement.wording, figure.from);
  const per = figure.kind === "quantity" ? (figure.period ?? perOf(figure, statement, clause)) : undefined;
  return {
    figure,
    statement,
    clause,
    targets: targetsOf(asMultiple(withHeading(figure, statement, clause), statement.wording)),
    per,
    verdict: undefined,
    memo: new Map(),
  };
}

// "Your monthly income is $5", "$5 more each month", or a column headed "Per month".
function perOf(figure: Figure, { wording, header }: Statement, clause: Clause): number | undefined {
  const inHeader = header?.clauses.find(({ cell }) => cell === clause.cell);
  if (header && inHeader) return perIn(header, inHeader);
  const isAlone = clause.amounts === 1 || (figure.kind === "quantity" && figure.partner !== undefined);
  return isAlone ? perIn(wording, clause) : undefined;
}

function perIn({ tokens, mentions }: Wording, { from, to }: Clause): number | undefined {
  for (let at = from; at < to; at++) {
    const match = phraseAt(PERIODS, tokens, at);
    // "A month" is a rate after its figure, and a length of time in "a month ago" and "a year of premiums".
    if (
      match &&
      !mentions.some((one) => one.from <= at && at < one.to && isProperName(one, tokens)) &&
      !/^(?:ago|of|earlier|later|before)$/.test(tokens[match.next]?.lower ?? "") &&
      !/^(?:over|in|for|within)$/.test(tokens[at - 1]?.lower ?? "")
    )
      return match.values[0];
  }
  return undefined;
}

/** A number in a table may also have the unit and the scale that a header gives in brackets: "Sales ($ millions)". */
function withHeading(figure: Figure, { header }: Statement, { cell }: Clause): Figure {
  if (!header || figure.kind !== "quantity" || figure.scale > 1 || dateOf(figure)) return figure;
  const inBrackets = header.clauses.filter(
    (clause) => (clause.cell === cell || clause.cell === 0) && header.tokens[clause.from]?.text === "(",
  );
  const places = flatMap(inBrackets, ({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));
  const [scale] = flatMap(places, (at) => phraseAt(SCALES, header.tokens, at)?.values ?? []);
  const units = flatMap(places, (at) => phraseAt(UNITS, header.tokens, at)?.values ?? []);
  const sized = scale ? figure.readings.map((reading) => scaled(reading, scale)) : figure.readings;
  const given = units.length > 0 && !figure.readings[0]?.unit ? withUnits(sized, units) : sized;
  return given === figure.readings ? figure : { ...figure, readings: [...given, ...figure.readings] };
}

// "Five times" may count, but "five times as much" does not.
function asMultiple(figure: Figure, { tokens }: Wording): Figure {
  if (figure.kind !== "quantity" || ![figure.to, figure.to + 1].some((at) => tokens[at]?.lower === "as")) return figure;
  const readings = figure.readings.filter(({ unit }) => unit?.dimension === "multiple");
  return readings.length > 0 ? { ...figure, readings } : figure;
}
