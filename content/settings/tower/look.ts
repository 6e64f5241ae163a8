import type { LaneLook } from "../../../client/render/setting-api.ts";
import { BOUNDARY, GATE, paintFlagstones } from "./look/masonry.ts";
import { backdrop, props } from "./look/placements.ts";
import { SUN } from "./look/sky.ts";
import { TERRAIN } from "./look/terrain.ts";
import { TONES } from "./look/tones.ts";
import { WEATHER } from "./look/weather.ts";

/** Inside the bell tower: timber and bronze against a blue morning in the Past, and a white-violet spire in the Future. */
export default {
  view: "side",
  tones: TONES,
  // The usual shade would turn the violet pink.
  climaxShade: { past: [0.9, 0.8, 0.78], future: [0.84, 0.86, 0.98] },
  weather: WEATHER,
  backdrop,
  ground: paintFlagstones,
  sheenX: SUN.x,
  props,
  foreground: () => [],
  gate: GATE,
  boundary: BOUNDARY,
  terrain: TERRAIN,
} satisfies LaneLook;
