import "./chart.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CAMPAIGN } from "../../../content/campaign.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { BLEED, city, ground, HORIZON, SUN } from "./art/harbour.ts";
import { LANDMARKS } from "./art/landmarks.ts";
import type { Shape } from "./art/shapes.ts";
import { CHART, siteOf, SITES } from "./sites.ts";

const WIDTH = BLEED.right - BLEED.left;

/** The Past spreads from this point as levels are won. These radii each take in one more of the built-in sites. */
const RING = { x: 250, y: 800, radii: [345, 590, 590, 790, 1020, 1020] };

const paths = (shapes: readonly Shape[]): JSX.Element[] =>
  shapes.map(([paint, d], index) => <path key={index} class={paint} d={d} />);

function Gradient({ id, stops }: { readonly id: string; readonly stops: readonly number[] }): JSX.Element {
  return (
    <linearGradient id={id} x2="0" y2="1">
      {stops.map((offset, index) => (
        <stop key={offset} offset={offset} style={{ stopColor: `var(--${id.split("-")[0]}-${index})` }} />
      ))}
    </linearGradient>
  );
}

function harbourIn(era: Phase): JSX.Element {
  const isFuture = era === "future";
  return (
    <g class={era} style={{ "--glow": `url(#glow-${era})` }}>
      <Gradient id={`sky-${era}`} stops={[0.62, 0.86, 1]} />
      <Gradient id={`sea-${era}`} stops={[0, 0.15, 0.5]} />
      <radialGradient id={`glow-${era}`}>
        <stop style={{ stopColor: "var(--edge)" }} stop-opacity="0.45" />
        <stop offset="1" style={{ stopColor: "var(--edge)" }} stop-opacity="0" />
      </radialGradient>
      <rect x={BLEED.left} y={BLEED.top} width={WIDTH} height={HORIZON - BLEED.top + 1} fill={`url(#sky-${era})`} />
      <circle class="glow" cx={SUN.x} cy={SUN.y} r="240" />
      <circle class="light" cx={SUN.x} cy={SUN.y} r="58" />
      <rect x={BLEED.left} y={HORIZON} width={WIDTH} height={BLEED.bottom - HORIZON} fill={`url(#sea-${era})`} />
      {paths(ground())}
      <g class="city">{paths(city(isFuture))}</g>
      {Object.entries(LANDMARKS).map(([setting, draw]) => {
        const { x, y } = SITES[setting as keyof typeof SITES];
        return (
          <g key={setting} transform={`translate(${x} ${y})`}>
            {paths(draw(isFuture))}
          </g>
        );
      })}
    </g>
  );
}

/** A leg bows downward and outward, which keeps it off the landmarks that stand behind its ends. */
function leg(from: Point, to: Point): string {
  const bend = {
    x: (from.x + to.x) / 2 + Math.abs(to.y - from.y) * (to.x < 400 ? -0.55 : 0.45),
    y: Math.max(from.y, to.y) + (to.x < from.x ? -40 : 20),
  };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

/** The harbour in the Future, which turns to the Past as far as the campaign has got. `won` counts its levels. */
export function HarbourChart({ won }: { readonly won: number }): JSX.Element {
  const [past, future] = useMemo(() => [harbourIn("past"), harbourIn("future")], []);
  const sites = CAMPAIGN.map(siteOf);
  const radius = won < CAMPAIGN.length ? (RING.radii[won] ?? RING.radii.at(-1)) : undefined;
  const ring = { cx: RING.x, cy: RING.y, r: radius };
  return (
    <svg class="harbour" viewBox={`0 0 ${CHART.width} ${CHART.height}`} aria-hidden="true">
      {radius && future}
      <clipPath id="won-ring">
        <circle {...ring} />
      </clipPath>
      <g clip-path={radius ? "url(#won-ring)" : undefined}>{past}</g>
      {radius && <circle class="ring" {...ring} />}
      {sites.slice(1).map((to, index) => (
        <path key={index} class={`leg ${index < won ? "travelled" : ""}`} d={leg(sites[index] ?? to, to)} />
      ))}
    </svg>
  );
}
