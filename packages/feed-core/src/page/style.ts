import { CHART_STYLE, COLOURS, PROSE_STYLE } from "@cip-feed/text/html";

/** The page's one style sheet. Each status has a sign as well as a colour, for print and for colour blindness. */
export const STYLE = `
:root{color-scheme:light dark;${COLOURS}}
${PROSE_STYLE}
${CHART_STYLE}
body{display:flex;flex-direction:column;max-width:50rem;margin:0 auto;padding:clamp(1.25rem,5vw,3.5rem) 1.1rem 2.5rem;background:var(--page);color:var(--ink);
font:1rem/1.6 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif;overflow-wrap:anywhere}
main{position:relative}
h1{margin:0;font-size:clamp(1.55rem,5vw,2.05rem);line-height:1.2;letter-spacing:-.015em}
h2{margin:2.2rem 0 .7rem;font-size:1.15rem;line-height:1.3}
h3{margin:1.2rem 0 .4rem;font-size:1rem}
.cite,.eid{font-family:ui-monospace,Menlo,Consolas,monospace;font-size:.85em}
.quiet,.feed-meta,.etype,dt{color:var(--quiet)}
p.quiet,.feed-meta{font-size:.9rem}
.feed-meta{margin:.4rem 0 1.5rem}
.feed-notice{order:1;margin-top:3rem;padding-top:1rem;border-top:1px solid var(--line);color:var(--quiet);font-size:.78rem}
.feed-tldr{padding:1rem 1.2rem;border-radius:.6rem;background:var(--card);font-size:1.05rem}
.feed-tldr,.finding,.question,.claim p,.evidence td,.figures td{white-space:pre-line}
.claim{margin:1rem 0;padding:0 0 0 1rem;border-left:3px solid var(--link)}
.claim p{margin:.25rem 0}
.cite{padding-block:.4em;font-size:.8em;text-decoration:underline dotted;text-underline-offset:.25em;white-space:nowrap}
a.cite:hover{text-decoration-style:solid}
.missing{color:var(--bad);text-decoration:line-through}
.preview{display:none;position:absolute;z-index:1;right:0;left:0;width:fit-content;max-width:min(28rem,100%);margin-top:.2rem;padding:.6rem .8rem;border:1px solid var(--line);border-radius:.5rem;
background:var(--page);box-shadow:0 .4rem 1.4rem #0003;color:var(--ink);font:400 .85rem/1.5 system-ui,sans-serif;text-align:start;white-space:pre-line;overflow-wrap:anywhere;pointer-events:none}
.preview::first-line{font-weight:600}
:is(:hover,:focus)>.preview{display:block}
@supports (position-area:bottom) and (anchor-scope:all){.cite,.figure{anchor-name:--mark;anchor-scope:--mark}
.preview{position:fixed;position-anchor:--mark;position-area:bottom span-all;position-try-fallbacks:flip-block;width:max-content;max-width:min(28rem,92vw);margin:.3rem .5rem}}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(20rem,100%),1fr));gap:1rem;align-items:start}
.cards .section{grid-column:1/-1}
.evidence{width:100%;table-layout:fixed;border-radius:.5rem;background:var(--card);font-size:.88rem;line-height:1.4;scroll-margin:30vh}
.evidence caption{padding:.6rem .8rem .2rem;text-align:start}
.evidence th,.evidence td{padding:.3rem .8rem;vertical-align:top}
.evidence tr:first-child>*{padding-top:.6rem}
.evidence tr:last-child>*{padding-bottom:.6rem}
.evidence th{width:42%;padding-right:0;color:var(--quiet);font-weight:400}
.eid{font-weight:700}
.evidence:target{outline:2px solid var(--link);outline-offset:3px;background:var(--calc-wash)}
#show-all{width:1.1rem;height:1.1rem;margin:0 .5rem 0 0;vertical-align:-.2rem}
#show-all+label{font-size:.9rem;cursor:pointer}
#show-all~.cards{margin-top:.6rem}
#show-all:not(:checked)~.cards .spare:not(:target){display:none}
.question{margin:0;font-size:1.15rem}
.answer{font-size:1.05rem;line-height:1.75}
.figures th,.figures td{padding:.4rem 1rem .4rem 0;border-bottom:1px solid var(--line)}
.supported{--tone:var(--good);--wash:var(--good-wash);--sign:"✓"}
.derived{--tone:var(--calc);--wash:var(--calc-wash);--sign:"="}
.uncertain{--tone:var(--doubt);--wash:var(--doubt-wash);--sign:"?"}
.failed{--tone:var(--bad);--wash:var(--bad-wash);--sign:"✗"}
.given,.unchecked{--tone:var(--quiet);--wash:var(--card);--sign:"○"}
.sign::before{content:var(--sign);color:var(--tone);font-weight:700}
.figure{padding:.05em .2em;border-bottom:2px solid var(--tone);border-radius:.25em .25em 0 0;background:var(--wash);cursor:help}
.figure .sign{margin-left:.2em;font-size:.75em;vertical-align:.2em}
.badge{color:var(--tone);white-space:nowrap}
.legend{display:flex;flex-wrap:wrap;gap:0 1.1rem;font-size:.85rem}
.verdict{margin:1.4rem 0;padding:.9rem 1.1rem;border-left:4px solid var(--tone);border-radius:.3rem .6rem .6rem .3rem;background:var(--wash)}
.headline{margin:0;font-weight:650}
.verdict ul{margin:.5rem 0;padding-left:1.3rem}
dl{display:grid;grid-template-columns:fit-content(40%) 1fr;gap:.2rem 1rem;margin:.6rem 0 0;font-size:.88rem}
dd{margin:0}
.figures{width:100%;font-size:.9rem}
.figures :is(th,td){vertical-align:baseline}
.figures thead th{color:var(--quiet);font-weight:400}
.figures tbody th{min-width:6.5rem;font-weight:600}
.figures td:last-child{padding-right:0}
.recorded{margin-top:1.8rem}
.recorded summary{color:var(--quiet);font-size:.9rem;cursor:pointer}
@media (max-width:34rem){.verdict dl{display:block}.verdict dt{margin-top:.4rem}.figures :is(th,td){padding-right:.6rem}}
@media print{:root{color-scheme:light;font-size:10.5pt}body{display:block;max-width:none;padding:0}
.feed-notice{margin:0 0 1.5rem;padding:0 0 .6rem;border:0;border-bottom:1px solid var(--line);font-size:6.5pt;line-height:1.3}
.preview,.recorded:not([open]){display:none!important}
h2,h3{break-after:avoid}.evidence,.claim,.verdict,.chart,tr{break-inside:avoid}.evidence{border:1px solid var(--line)}}
`;
