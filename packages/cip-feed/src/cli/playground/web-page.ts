import { COLOURS, escapeHtml } from "@cip-feed/text/html";

const STYLE = `:root{color-scheme:light dark;${COLOURS}}
*{box-sizing:border-box}
body{display:flex;flex-direction:column;max-width:46rem;min-height:100dvh;margin:0 auto;padding:0 1rem;background:var(--page);color:var(--ink);
font:1rem/1.6 system-ui,-apple-system,"Segoe UI",Roboto,sans-serif}
header{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 .8rem;padding:1rem 0 .7rem;border-bottom:1px solid var(--line)}
h1{margin:0;font-size:1.1rem}
header p{margin:0;color:var(--quiet);font-size:.85rem;overflow-wrap:anywhere}
main{display:flex;flex:1;flex-direction:column}
#turns{flex:1}
#turns:not(:empty)+.hint{display:none}
.hint{color:var(--quiet)}
.question{width:fit-content;max-width:85%;margin:1.3rem 0 .9rem auto;padding:.45rem 1rem;border-radius:1.1rem;background:var(--calc-wash);overflow-wrap:anywhere;scroll-margin:1rem}
form{position:sticky;bottom:0;display:flex;gap:.5rem;padding:.8rem 0 1rem;background:var(--page)}
html{scroll-padding-bottom:5rem}
input,button{padding:.55rem 1rem;border:1px solid var(--quiet);border-radius:1.4rem;font:inherit}
input{flex:1;min-width:0;background:none;color:inherit}
input::placeholder{color:var(--quiet)}
button{border-color:var(--link);background:var(--link);color:var(--page);font-weight:600;cursor:pointer}
:focus-visible{outline:2px solid var(--link);outline-offset:2px}`;

/** The playground's chat. `about` says what it answers from. */
export function chatPage(about: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>CIP playground</title>
<style>${STYLE}</style>
<header><h1>CIP playground</h1><p>${escapeHtml(about)}</p></header>
<main>
<div id="turns"></div>
<p class="hint">Ask about the data. Then select a figure in the answer to see where it came from.</p>
<form><input aria-label="Your question" placeholder="Ask a question" autocomplete="off" maxlength="4000" autofocus><button>Ask</button></form>
</main>
<script src="/chat.js"></script>
</html>
`;
}
