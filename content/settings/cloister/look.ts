import type { PlaneLook } from "../../../client/render/setting-api.ts";
import { ARCADE, EDGES, placeProps } from "./look/arcade.ts";
import { SCREENS } from "./look/cover.ts";
import { LABYRINTH, PAVING } from "./look/floor.ts";
import { TONES, WEATHER } from "./look/tones.ts";

/** A mossy temple court under falling blossom in the Past, and a violet hall of archive racks in the Future. */
export default {
  view: "top",
  tones: TONES,
  weather: WEATHER,
  vignette: 0.25,
  floor: PAVING,
  middle: LABYRINTH,
  facade: ARCADE,
  edges: EDGES,
  cover: SCREENS,
  placeProps,
} satisfies PlaneLook;
