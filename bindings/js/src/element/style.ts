// The element's look. It takes its text colour from the page, so it suits a light or a dark one.

export const STYLE = `
:host { display: block; container-type: inline-size; line-height: 1.4;
  --line: color-mix(in srgb, currentColor 22%, transparent);
  --tint: color-mix(in srgb, currentColor 7%, transparent);
  --accent: var(--ludo-accent, #7a35c9); --bad: #d9480f; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
p, ol, ul { margin: 0; padding: 0; list-style: none; }
button, select { font: inherit; color: inherit; background: none; border: 0; cursor: pointer; }
option { color: CanvasText; background: Canvas; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }
.verdict { display: grid; gap: 4px; margin-bottom: 12px; padding: 12px; border-radius: 12px;
  border-inline-start: 6px solid gray; background: var(--tint); overflow-wrap: anywhere; }
.verdict.legal { border-color: #23855a; }
.verdict.illegal { border-color: var(--bad); }
.player { display: grid; gap: 10px 18px; grid-template-columns: minmax(0, 1fr); outline: none; }
.view > svg { display: block; width: 100%; height: auto; max-height: 94vh; }
.side { display: flex; flex-direction: column; gap: 8px; min-width: 0; }
.caption { min-height: 2.8em; font-weight: 600; overflow-wrap: anywhere; }
.caption.fault { padding-inline-start: 10px; border-inline-start: 4px solid var(--bad); }
.controls { display: flex; gap: 4px; align-items: center; }
.controls button, select { min-height: 44px; min-width: 36px; padding: 0 4px; border: 1px solid var(--line); border-radius: 10px; }
.controls button { flex: 1 1 auto; display: grid; place-items: center; font-weight: 600; white-space: nowrap; }
.controls .play { min-width: 3.6em; }
.controls svg { width: 22px; fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round; }
input { flex: 1; min-width: 0; height: 44px; margin: 0 6px 0 0; accent-color: var(--accent); }
.moves { position: relative; max-height: 15em; overflow-y: auto; border: 1px solid var(--line); border-radius: 10px; font-size: .94em; }
.moves li > * { display: flex; gap: 8px; align-items: center; width: 100%; min-height: 44px; padding: 4px 10px; text-align: start; }
.moves i { flex: 0 0 2em; font-style: normal; font-variant-numeric: tabular-nums; }
.moves bdi { flex: 1; overflow-wrap: anywhere; }
.moves b { padding: 0 8px; border: 1px solid; border-radius: 9px; font-size: .8em; }
.moves .comment, .moves .unchecked { font-style: italic; }
.moves .fault { font-weight: 600; }
.moves [aria-current] { background: var(--tint); box-shadow: inset 4px 0 var(--accent); }
@media (hover: hover) { button:hover { background: var(--tint); } }
.note, .key { font-size: .88em; }
.key { display: flex; flex-wrap: wrap; gap: 2px 14px; }
.key li { display: flex; gap: 5px; align-items: center; }
.key svg { flex: none; width: 16px; fill: currentColor; fill-rule: evenodd; }
@media (prefers-reduced-motion: no-preference) { .piece { transition: transform .25s; } }
@container (min-width: 520px) {
  .player { grid-template-columns: minmax(0, min(54%, 94vh, max(360px, 58vh))) minmax(0, 1fr); }
  .moves { flex: 1 1 0; min-height: 6em; max-height: none; }
}
`;
