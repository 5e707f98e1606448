import { escapeHtml } from "./escape-html.js";

/** One group of a breakdown. */
export interface Bar {
  /** The block that holds it. */
  readonly id: string;
  readonly label: string;
  /** `value` as a reader sees it. */
  readonly amount: string;
  readonly value: number;
}

/** The groups of one result, to be drawn. */
export interface Breakdown {
  readonly title: string;
  /** The groups are periods, in order. */
  readonly isSeries: boolean;
  readonly bars: readonly Bar[];
}

/** Above this many columns, their labels would run into each other. */
const MAX_LABELLED_COLUMNS = 7;

/** A breakdown as a list of bars, or a series as columns. Both read as a list to a screen reader. */
export function chartHtml({ title, isSeries, bars }: Breakdown): string {
  const longest = Math.max(...bars.map(({ value }) => Math.abs(value))) || 1;
  const items = bars.map(({ label, amount, value }) => {
    const size = ((100 * Math.abs(value)) / longest).toFixed(1);
    return `<li${Math.abs(value) === longest ? ' class="peak"' : ""} title="${escapeHtml(`${label}: ${amount}`)}"><span class="label" dir="auto">${escapeHtml(label)}</span>
<span class="track"><span class="bar${value < 0 ? " negative" : ""}" style="--size:${size}%"></span></span>
<span class="amount">${escapeHtml(amount)}</span></li>`;
  });
  const kind = isSeries ? `series${bars.length > MAX_LABELLED_COLUMNS ? " dense" : ""}` : "bars";
  return `<figure class="chart"><figcaption>${escapeHtml(title)}</figcaption><ul class="${kind}">${items.join("\n")}</ul></figure>`;
}
