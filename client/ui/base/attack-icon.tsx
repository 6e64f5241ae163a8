import "./attack-icon.css";
import type { JSX } from "preact";
import type { ExpeditionMove } from "../../../shared/protocol/names.ts";
import { RAIN_TINT, VOLLEY_TINT } from "../../render/fight/art/attack-marks.ts";
import { cssColour, paletteFor } from "../../render/palette.ts";
import { settings } from "../../settings/settings.ts";

const disc = (x: number, y: number): string => `M${x - 3} ${y}a3 3 0 1 0 6 0a3 3 0 1 0-6 0z`;
const dart = (x: number, y: number): string => `M${x} ${y}l9 2.5-9 2.5 2-2.5z`;

/** Filled by the even-odd rule, on a 24 px grid. */
const LOOKS: Record<ExpeditionMove, string> = {
  rain: disc(5, 6) + disc(16, 4) + disc(11, 12) + disc(20, 15) + disc(6, 20),
  volley: dart(1, 2) + dart(7, 9.5) + dart(13, 17),
  seeker: "M12 1l3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z",
  lunge: "M1 4h5l7 8-7 8H1l7-8zM11 4h5l7 8-7 8h-5l7-8z",
  ring: "M1 12a11 8 0 1 0 22 0a11 8 0 1 0-22 0zM4 12a8 5 0 1 0 16 0a8 5 0 1 0-16 0z",
  beam: "M0 6h24v1.5H0zM0 9.5h24v5H0zM0 16.5h24V18H0z",
  swipe: "M10 2L2 17l5-5zM17 3L6 22l8-8zM23 7l-9 15 6-6z",
  geyser: "M2 19h20v3H2zM4 17l2-10 2 10zM10 17l2-15 2 15zM16 17l2-10 2 10z",
};

const TINTS: Partial<Record<ExpeditionMove, number>> = { rain: RAIN_TINT, volley: VOLLEY_TINT };

/** An attack's shape and colour. Decoration only: whatever holds it supplies the words. */
export function AttackIcon({ move }: { readonly move: ExpeditionMove }): JSX.Element {
  const tint = TINTS[move] ?? paletteFor(settings.value.colourBlind).danger;
  return (
    <svg class="look" fill={cssColour(tint)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={LOOKS[move]} />
    </svg>
  );
}
