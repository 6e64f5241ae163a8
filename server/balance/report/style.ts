/** The current rules have the Past's amber, and changed rules the Future's teal. */
export const COLOURS = {
  own: "#ffb648",
  vs: "#4be3d3",
  paper: "#f6eedd",
  muted: "#a9adc4",
  plate: "#161a2c",
  floor: "#0a0c18",
  cover: "#4a5078",
  gain: "#b5e36b",
  loss: "#ff7d90",
};

const SERIES_COLOURS = [COLOURS.own, COLOURS.vs, "#ff7d90", "#a79bff", "#b5e36b", "#6db9ff", "#f6eedd", "#e08bdc"];

/** Plots tell series apart by colour, so none repeats: past the palette, hues are a golden angle apart. */
export const seriesColour = (index: number): string => SERIES_COLOURS[index] ?? `hsl(${(index * 137.5) % 360} 60% 62%)`;

export const STYLE = `
* { box-sizing: border-box }
html { color-scheme: dark; background: #0a0c18; color: ${COLOURS.paper};
  font: 15px/1.5 Oxanium, "Noto Sans SC", system-ui, sans-serif }
body { max-width: 1180px; margin: 0 auto; padding: 32px 20px; font-variant-numeric: tabular-nums }
.framed { padding: 0 }
.framed :is(.brand, h1) { display: none }
h1, h2, h3, p, figure { margin: 0 }
h1 { font-size: 2.1rem; line-height: 1.2 }
h2 { font-size: 1.15rem }
h3, figcaption b { display: block; font-size: 1rem }
header { display: grid; gap: 8px; margin-bottom: 20px }
main, .stack { display: grid; gap: 14px; grid-template-columns: minmax(0, 1fr) }
footer { margin-top: 28px }
footer, th, .note, .interval { color: ${COLOURS.muted} }
footer, .note { font-size: .87rem }
code { font: .86em ui-monospace, "DejaVu Sans Mono", monospace }
.brand { color: ${COLOURS.own}; font-size: .8rem; font-weight: 700; letter-spacing: .35em }
.warning { color: #ff7d90; font-weight: 600 }
.legend { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 20px; overflow-wrap: anywhere }
.swatch::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .5em;
  border-radius: 50%; background: var(--colour) }
.grid { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)) }
.plate { padding: 16px 20px; background: ${COLOURS.plate};
  clip-path: polygon(14px 0, 100% 0, 100% calc(100% - 14px), calc(100% - 14px) 100%, 0 100%, 0 14px) }
figcaption { margin-bottom: 8px }
figure svg { display: block; width: 100%; height: auto }
summary { padding: 6px 0; cursor: pointer }
summary h2 { display: inline; margin-right: 12px }
main > details { border-top: 1px solid #2b3052; padding-top: 8px }
.scroll { overflow-x: auto }
.scroll:has(.figures tr:nth-child(40)) { max-height: 48rem }
table { width: 100%; border-collapse: collapse }
th { font-size: .8rem; font-weight: 600 }
th, td { padding: 6px 16px 6px 0; text-align: left; white-space: nowrap }
td { border-top: 1px solid #262b4a }
.figures :is(th, td):not(:first-child) { padding: 6px 0 6px 16px; text-align: right }
.figures td:first-child { min-width: clamp(10em, 30vw, 17em); white-space: normal; overflow-wrap: anywhere }
.interval { font-size: .85em }
.multiples { display: grid; gap: 4px 12px; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)) }
.maps { display: grid; gap: 14px 12px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 255px), 1fr)) }
.heat { display: grid; gap: 14px 24px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)) }
.heat.wide { grid-template-columns: minmax(760px, 1fr); overflow-x: auto }
.heat h3 { font-size: .87rem; overflow-wrap: anywhere }
.maps .note { font-size: .7rem }
.abilities :is(th, td) { padding-block: 2px }
.abilities :is(th, td):nth-child(n + 3) { text-align: right }
.abilities tr:not(:has(b)) td:first-child { border: 0 }
.abilities { font-size: .87rem }
.share, .whisker { display: inline-block; height: 12px; margin-left: 10px; vertical-align: -1px }
.share { width: 64px; background: linear-gradient(90deg, ${COLOURS.own} var(--at), #262b4a 0) center / 100% 6px no-repeat }
.whisker { width: 96px; background:
  radial-gradient(circle at var(--at) 50%, var(--colour) 3.5px, transparent 4.5px),
  linear-gradient(90deg, transparent var(--low), var(--colour) 0 var(--high), transparent 0) center / 100% 2px no-repeat,
  linear-gradient(${COLOURS.paper} 0 0) center / 1px 100% no-repeat }
.seeds td:last-child { width: 100%; min-width: 22em; padding-right: 0; line-height: 1.1; white-space: normal }
.seeds code { color: ${COLOURS.muted}; font-size: .78em; user-select: all }
button { min-width: 5.2em; padding: 4px 10px; border: 1px solid ${COLOURS.own}; background: none; color: ${COLOURS.own};
  font: inherit; font-weight: 600; text-align: left; cursor: pointer }
button::before { content: "▶︎ "; font-size: .8em }
button:hover, button:focus-visible { background: ${COLOURS.own}; color: #0a0c18 }
`;
