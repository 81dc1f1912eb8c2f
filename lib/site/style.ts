/** The site's one style sheet. It follows the system's light or dark theme. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#fff, #1d2127);
  --ink: light-dark(#1f2933, #e4e8ed);
  --soft: light-dark(#56626f, #a5afba);
  --line: light-dark(#d9dee4, #3a424c);
  --panel: light-dark(#f5f7f9, #262b33);
  --link: light-dark(#135fb8, #7db6f5);
  --warn: light-dark(#b3410a, #ffab70);
  --mono: ui-monospace, Consolas, "Liberation Mono", "D2Coding", monospace;
}
* { box-sizing: border-box }
body {
  max-width: 47rem; margin: 0 auto; padding: 0 1rem 3rem;
  background: var(--paper); color: var(--ink); overflow-wrap: break-word;
  font: 17px/1.62 system-ui, "Malgun Gothic", "Apple SD Gothic Neo", sans-serif;
}
:lang(ko) body { word-break: keep-all; line-height: 1.72 }
h1 { font-size: clamp(1.6rem, 6vw, 2.15rem); line-height: 1.2; margin: 1.6rem 0 1rem }
h2 { font-size: 1.45rem; line-height: 1.25; margin: 2.8rem 0 .7rem }
h3 { font-size: 1.15rem; margin: 2rem 0 .5rem }
a { color: var(--link) }
img { max-width: 100%; height: auto }
header, footer { display: flex; justify-content: space-between; gap: 1.5rem; padding: .9rem 0 }
header { border-bottom: 1px solid var(--line) }
header a { text-decoration: none }
header a:first-child { font-weight: 700; color: inherit; margin-right: auto }
footer { border-top: 1px solid var(--line); margin-top: 3rem }
footer a { flex: 1 }
footer [rel=next] { text-align: right }
code, pre, textarea { font-family: var(--mono); font-size: .84em }
:not(pre) > code { background: var(--panel); padding: .12em .3em; border-radius: 4px }
pre { overflow-x: auto; line-height: 1.5; margin: 1rem 0 }
pre code { font-size: 1em }
pre.code { background: var(--panel); padding: .8rem 1rem; border-radius: 8px }
.output { margin: 1rem 0; overflow-x: auto }
pre.output { border-left: 3px solid var(--line); padding: .2rem .9rem; white-space: pre-wrap }
pre.error { border-color: var(--warn); color: var(--warn) }
table { border-collapse: collapse; display: block; overflow-x: auto; font-size: .92em }
th, td { border-bottom: 1px solid var(--line); padding: .35rem .7rem; text-align: left; vertical-align: top }
.output th, .output td { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--link) }
details { border: 1px solid var(--line); border-radius: 8px; padding: .4rem .9rem; margin: 1rem 0 }
summary { cursor: pointer; color: var(--soft) }
.aside { color: var(--soft); font-size: .88em }
.cards { list-style: none; padding: 0; display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)) }
.cards a {
  display: flex; flex-direction: column; gap: .6rem; height: 100%; padding: 1rem;
  border: 1px solid var(--line); border-radius: 10px; text-decoration: none; font-weight: 600; line-height: 1.35;
}
.cards a:hover { border-color: var(--link) }
.cards img { height: 17rem; margin-top: auto; object-fit: contain }
textarea, select, input, button { color: inherit; background: var(--panel); border: 1px solid #8b96a3; border-radius: 6px }
textarea { display: block; width: 100%; margin: .4rem 0 .6rem; padding: .6rem; font-size: 16px; white-space: pre }
select, input, button { font: inherit; font-size: 16px; padding: .3rem .6rem }
input { width: 4.5rem }
button { cursor: pointer }
.fields { display: flex; flex-wrap: wrap; gap: .5rem 1rem; margin: .6rem 0 }
.picker svg { max-width: 100%; height: auto; cursor: pointer; font: 12px Arial, sans-serif; user-select: none }
.hljs-comment { color: var(--soft); font-style: italic }
.hljs-keyword, .hljs-meta { color: light-dark(#8a2bb5, #d2a8ff) }
.hljs-string, .hljs-regexp { color: light-dark(#0b6e41, #8fd9a8) }
.hljs-number, .hljs-literal { color: var(--warn) }
.hljs-title, .hljs-built_in, .hljs-type { color: var(--link) }
@media (max-width: 560px) {
  body { font-size: 16px; padding-inline: .75rem }
  pre.code { font-size: .78em; padding: .7rem }
}
`;
