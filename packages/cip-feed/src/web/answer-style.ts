import { CHART_STYLE, COLOURS, PROSE_STYLE } from "@cip-feed/text/html";

/** The element takes its font and ink from the page. A checked figure differs by its line as well as its colour. */
export const ANSWER_STYLE = `:host{display:block;overflow-wrap:anywhere;${COLOURS}}
:host([hidden]){display:none}
${PROSE_STYLE}
${CHART_STYLE}
.prose>:first-child{margin-top:0}
:is(h2,h3,h4,h5,h6){margin:1rem 0 .4rem;font-size:1.05em}
.checked{--tone:var(--good);--wash:var(--good-wash);--sign:"✓"}
.unchecked{--tone:var(--doubt);--wash:var(--doubt-wash);--sign:"?"}
.figure{min-width:24px;min-height:24px;padding:0 .2em;border:0;border-bottom:2px solid var(--tone);border-radius:.25em .25em 0 0;
background:var(--wash);color:inherit;font:inherit;line-height:1.35;text-align:start;cursor:pointer}
.figure.unchecked{border-bottom-style:dotted}
.figure[aria-expanded=true]{background:var(--tone);color:var(--page)}
.receipt{margin:.6rem 0;padding:.7rem .9rem;border:1px solid var(--line);border-radius:.6rem;background:var(--card);font-size:.88em}
.receipt strong{color:var(--tone)}
.receipt strong::before{content:var(--sign) " " / ""}
.receipt p{margin:.2rem 0 0}
.receipt table{width:100%;font-size:.92em;white-space:nowrap}
.receipt caption{padding-top:.6rem;color:var(--quiet);text-align:start}
.receipt :is(th,td){padding-block:.2rem}
.receipt th{font-weight:600}
.receipt tr:last-child td{border:0}
.status{margin:0;color:var(--quiet)}
.status.failed{color:var(--bad)}
.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}`;
