export { type Bar, type Breakdown, chartHtml } from "./chart.js";
export { escapeHtml } from "./escape-html.js";
export { LONGEST_FORMATTED, markdownToHtml } from "./markdown-to-html.js";
export { type Mark, markedWriter } from "./marks.js";
export { CHART_STYLE, COLOURS, PROSE_STYLE } from "./style.js";
