import type { LaneLook } from "../../../client/render/setting-api.ts";
import { drawLandmarks } from "./look/landmarks.ts";
import { FOREGROUND, seaBedPlacements, waterPlacements } from "./look/placements.ts";
import { MOORING_STONE, paintSeaBed, WHALE_RIBS } from "./look/sea-bed.ts";
import { drawGrowth, TERRAIN } from "./look/terrain.ts";
import { SUN_X, TONES } from "./look/water.ts";
import { NEAR_LIFE } from "./look/life.ts";

/** Under the harbour: green water lit by the last evening, and in the Future an abyss lit only by what lives in it. */
export default {
  view: "side",
  tones: TONES,
  weather: NEAR_LIFE,
  // The morning comes as the run is won.
  light: ({ frame }) => (frame.view.outcome === "won" ? [1.9, 1.5, 1.2] : [1, 1, 1]),
  backdrop: waterPlacements,
  ground: paintSeaBed,
  sheenX: SUN_X,
  props: seaBedPlacements,
  foreground: () => FOREGROUND,
  drawBehind(pieces, context) {
    drawLandmarks(pieces, context);
    drawGrowth(pieces, context);
  },
  gate: WHALE_RIBS,
  boundary: MOORING_STONE,
  terrain: TERRAIN,
} satisfies LaneLook;
