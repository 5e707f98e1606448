// What the FEED page and the web element look like in common.

/** They follow the `color-scheme` of the page around them. */
export const COLOURS = `--page:light-dark(#fff,#13161b);--card:light-dark(#f6f7f9,#1c2027);--ink:light-dark(#1a1f27,#e6e9ee);
--quiet:light-dark(#565f6d,#a3acb9);--line:light-dark(#dce0e6,#333a45);--link:light-dark(#1a56b8,#8db8ff);
--good:light-dark(#14663a,#7fd6a2);--good-wash:light-dark(#e6f4ea,#15291e);--calc:light-dark(#1a56b8,#8db8ff);
--calc-wash:light-dark(#e8effb,#18243a);--doubt:light-dark(#7a5200,#f0c765);--doubt-wash:light-dark(#fdf3d7,#302712);
--bad:light-dark(#ad2118,#ffa59d);--bad-wash:light-dark(#fdebe9,#381b19)`;

export const PROSE_STYLE = `*{box-sizing:border-box}
p{margin:.7rem 0}
a{color:var(--link)}
:focus-visible{outline:2px solid var(--link);outline-offset:2px}
code,pre{font-family:ui-monospace,Menlo,Consolas,monospace;font-size:.85em}
pre,.typed{white-space:pre-wrap}
table{border-collapse:collapse}
th{text-align:start}
hr{margin:1rem 0;border:0;border-top:1px solid var(--line)}
.prose p:not(.typed){white-space:pre-line}
.prose li>p{margin:.15rem 0}
.prose :is(ul,ol){padding-inline-start:1.4rem}
.prose blockquote{margin:.7rem 0;padding-left:1rem;border-left:3px solid var(--line)}
.wide{overflow-x:auto;overflow-wrap:normal}
.wide :is(th,td){padding:.4rem 1rem .4rem 0;border-bottom:1px solid var(--line)}
.wide [align=right]{text-align:right}
.gap{padding:.05em .3em;border:1px dashed var(--doubt);border-radius:.3em;background:var(--doubt-wash);color:var(--doubt);font-style:italic}`;

export const CHART_STYLE = `.chart{margin:1.5rem 0}
.chart figcaption{margin-bottom:.5rem;font-size:.9rem;font-weight:650}
.chart figcaption::first-letter{text-transform:uppercase}
.chart ul{display:grid;margin:0;padding:0;font-size:.85rem;list-style:none}
.bar{display:block;background:var(--link);print-color-adjust:exact}
.bar.negative{background:var(--doubt)}
.amount{font-variant-numeric:tabular-nums;white-space:nowrap}
.bars{grid-template-columns:fit-content(35%) 1fr auto;gap:.25rem .8rem}
.bars li{display:grid;grid-column:1/-1;grid-template-columns:subgrid;align-items:center}
.bars .bar{width:var(--size);min-width:2px;height:.8rem;border-radius:0 .2rem .2rem 0}
.bars .amount{text-align:end}
.series{grid-auto-flow:column;grid-auto-columns:minmax(0,1fr);gap:clamp(1px,.8vw,.6rem)}
.series li{display:flex;flex-direction:column-reverse;justify-content:start;align-items:center;font-size:clamp(.6rem,2.4vw,.8rem)}
.series .label{white-space:nowrap;color:var(--quiet)}
.series .track{display:flex;align-items:end;width:100%;max-width:4.5rem;height:6rem;border-bottom:1px solid var(--line)}
.series .bar{width:100%;height:var(--size);min-height:1px;border-radius:.2rem .2rem 0 0}
.dense li:not(:first-child,:last-child) .label,.dense li:not(.peak) .amount{width:1px;overflow:hidden;clip-path:inset(50%)}
.dense li:first-child{align-items:start}
.dense li:last-child{align-items:end}`;
