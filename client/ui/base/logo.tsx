import type { JSX } from "preact";

/** Half of the anchor, about x = 0. Its ring is the word's O. The favicon repeats it. */
const HALF_ANCHOR =
  "M0-2A52 52 0 0 0-11 100.8V114H-46l-9 9 9 9H-11V200C-34 197-52 186-62 170l14-7-41-23v47l11-8C-62 206-30 216 0 236V80A30 30 0 0 1 0 20Z";
const ANCHOR_X = 434;

const LETTERS = [
  "M0 100V28L28 0H84V100H62V74H22V100ZM22 37V54H62V22H37Z",
  "M98 100V0h22l40 60V0h22V100H160L120 40v60Z",
  "M196 100V28L224 0h50V22H233L218 37V78h56L252 100Z",
  "M286 100V0h22V39h40V0h22V100H348V61H308v39Z",
  "M498 100V0h62l22 22V48L568 62l18 38H561L545 66H520v34ZM520 22V46h33l7-7V31l-9-9Z",
].join("");

/** The beat track that runs through the anchor's stock. */
const BEATS = [8, 100, 192, 284];

/** The dot in its ring pulses each time `beat` changes. */
export function Logo({ beat }: { readonly beat: number }): JSX.Element {
  return (
    <svg class="logo" viewBox="0 -4 586 242" role="img" aria-label="Anchor">
      <circle key={beat} class="logo-pulse" cx={ANCHOR_X} cy="50" r="13" />
      <path d={LETTERS} fill="var(--paper)" fill-rule="evenodd" />
      <g fill="var(--past)">
        <path d={HALF_ANCHOR} transform={`translate(${ANCHOR_X})`} />
        <path d="M8 122H370v2H8Z" />
        {BEATS.map((x) => (
          <path key={x} d={`M${x} 115l8 8-8 8-8-8Z`} />
        ))}
      </g>
      <g fill="var(--future)">
        <path d={HALF_ANCHOR} transform={`translate(${ANCHOR_X}) scale(-1 1)`} />
        <path d="M498 122h80v2H498ZM578 115l8 8-8 8-8-8Z" />
      </g>
    </svg>
  );
}
