import type { LaneLook } from "../../../client/render/setting-api.ts";
import { BOUNDARY, GATE } from "./look/gate.ts";
import { paintStreet } from "./look/ground.ts";
import { backdrop, foreground, props } from "./look/placements.ts";
import { MOON } from "./look/sky.ts";
import { TERRAIN } from "./look/terrain.ts";
import { TONES } from "./look/tones.ts";
import { WEATHER } from "./look/weather.ts";

/** The night market: red lanterns under a jade moon in the Past, and pink and lime signs in a violet smog in the Future. */
export default {
  view: "side",
  tones: TONES,
  weather: WEATHER,
  backdrop,
  ground: paintStreet,
  sheenX: MOON.x,
  props,
  foreground,
  gate: GATE,
  boundary: BOUNDARY,
  terrain: TERRAIN,
} satisfies LaneLook;
