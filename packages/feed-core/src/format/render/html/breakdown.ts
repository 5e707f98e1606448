import { counted } from "../../../document/counted.js";
import { escapeHtml } from "../../../document/escapes.js";
import type { Evidence } from "../../../document/model.js";
import { type EvidenceLinks, shortened } from "./evidence-links.js";

interface Bar {
  readonly id: string;
  readonly heading: string;
  readonly label: string;
  readonly amount: string;
  readonly share: number;
}

const MAX_CHARTS = 2;
const MAX_BARS = 12;
/** Rounded shares may add up to a little over the whole. */
const WHOLE = 101;

/** Bars for the breakdowns that hold a block in `used`, or for the first one where `used` is empty. */
export function breakdownCharts(
  evidence: readonly Evidence[],
  used: ReadonlySet<string>,
  links: EvidenceLinks,
): string {
  const all = breakdownsOf(evidence);
  const chosen = used.size === 0 ? all.slice(0, 1) : all.filter((bars) => bars.some(({ id }) => used.has(id)));
  return chosen
    .slice(0, MAX_CHARTS)
    .map((bars) => chart(bars, links))
    .join("\n");
}

/** A breakdown is a run of `calc` blocks with the same first two keys, and shares that make up one whole at most. */
function breakdownsOf(evidence: readonly Evidence[]): Bar[][] {
  const runs: Bar[][] = [];
  let run: Bar[] = [];
  let total = 0;
  for (const block of evidence) {
    const bar = barOf(block);
    if (!bar || bar.heading !== run[0]?.heading || total + bar.share > WHOLE) [run, total] = [[], 0];
    if (bar && run.push(bar) === 2) runs.push(run);
    total += bar?.share ?? 0;
  }
  return runs;
}

function barOf({ id, type, fields }: Evidence): Bar | undefined {
  const share = type === "calc" ? /^(\d{1,3}(?:\.\d+)?) ?%?$/.exec(fields.share ?? "") : null;
  const [group, measure] = share ? Object.entries(fields) : [];
  if (!share || !group || !measure) return undefined;
  const heading = `${measure[0]} by ${group[0]}`.replaceAll("_", " ");
  return { id, heading, label: group[1], amount: measure[1], share: Number(share[1]) };
}

function chart(bars: readonly Bar[], links: EvidenceLinks): string {
  const shown = bars.slice(0, MAX_BARS);
  const longest = Math.max(...shown.map(({ share }) => share)) || 1;
  const rows = shown.map(
    ({ id, label, amount, share }) => `<li><span dir="auto">${escapeHtml(shortened(label))}</span>
<span class="track"><span class="bar" style="width:${((100 * share) / longest).toFixed(1)}%"></span></span>
<span class="amount">${escapeHtml(shortened(amount))} <span class="quiet">${share}%</span> ${links.citation(id, `[${id}]`)}</span></li>`,
  );
  const rest =
    bars.length > MAX_BARS
      ? `<p class="quiet">The evidence has ${counted(bars.length - MAX_BARS, "more group")}.</p>`
      : "";
  return `<figure class="chart"><figcaption>${escapeHtml(shortened(bars[0]?.heading ?? ""))}</figcaption><ul>${rows.join("\n")}</ul>${rest}</figure>`;
}
