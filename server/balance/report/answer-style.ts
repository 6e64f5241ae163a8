import { COLOURS } from "./style.ts";

/** For the ranking of abilities, and for what kills players. On a phone their rows wrap, so nothing is out of sight. */
export const ANSWER_STYLE = `
.verdicts { margin-bottom: 8px; font-size: 1.1rem }
.tooStrong { color: ${COLOURS.gain}; font-weight: 700 }
.trap { color: ${COLOURS.loss}; font-weight: 700 }
.undecided { color: ${COLOURS.own} }
.untested, .ranking :is(i, code) { color: ${COLOURS.muted} }
.answer { table-layout: fixed }
.answer :is(th, td) { padding-block: 4px; white-space: normal; overflow-wrap: anywhere }
.answer :is(th, td):nth-child(n + 2) { text-align: right }
.answer :is(th, td):last-child { padding-right: 0 }
.ranking i { display: inline-block; width: 1.8em; font-style: normal }
.ranking th:is(:nth-child(2), :nth-child(3)) { width: 14% }
.ranking td .note { display: inline-block; min-width: 6.5em }
.blows th:first-child { width: 34% }
.blows th:is(:nth-child(3), :last-child) { width: 10% }
.kills h3 { margin-top: 16px }
.places { margin-top: 8px; font-size: .92rem }
.places details { border-top: 1px solid #262b4a }
.places summary { display: grid; grid-template-columns: minmax(0, 14em) 1fr 5.5em 10.5em; gap: 0 12px; align-items: center; padding: 3px 0 }
.places summary > :first-child { overflow-wrap: anywhere }
.places summary > :first-child::before { content: "▸ "; color: ${COLOURS.muted} }
.places [open] > summary > :first-child::before { content: "▾ " }
.places summary > :nth-child(n + 3) { text-align: right; font-size: inherit }
.places summary .share { width: auto; margin: 0 }
.lost { color: ${COLOURS.loss} }
.breakdowns { display: grid; gap: 8px 48px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 380px)); padding: 4px 0 12px 1em }
.breakdowns dl { display: grid; grid-template-columns: 1fr auto; gap: 0 12px; margin: 0 }
.breakdowns dd { margin: 0; text-align: right }
@media (max-width: 760px) {
  .answer tr { display: grid; gap: 0 12px; align-items: baseline; padding: 4px 0 }
  .answer tbody tr { border-top: 1px solid #262b4a }
  .answer tr :is(th, td) { width: auto !important; padding: 0; border: 0 }
  .ranking tr { grid-template-columns: 1fr 3.6em 5.6em }
  .ranking code, .ranking th:last-child, .answer .whisker, .blows .share { display: none }
  .ranking td:last-child { grid-column: 1 / -1; font-size: .87rem }
  .ranking [data-heading]::before { content: attr(data-heading) " "; color: ${COLOURS.muted} }
  .ranking td .note { min-width: 0; margin-left: .6em }
  .blows tr { grid-template-columns: 3.4em 1fr auto }
  .blows tr > :first-child { grid-column: span 2 }
  .blows tr > :is(:nth-child(3), :nth-child(4)) { text-align: left !important; color: ${COLOURS.muted} }
  .places summary { grid-template-columns: 1fr auto }
  .places summary > :nth-child(3) { grid-area: 1 / 2 }
  .places summary > :last-child { min-width: 9.5em }
}
`;
