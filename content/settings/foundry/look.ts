import type { PlaneLook } from "../../../client/render/setting-api.ts";
import { STOCK } from "./look/cover.ts";
import { EDGES } from "./look/edges.ts";
import { floorAt, PLATES } from "./look/floor.ts";
import { FURNACES } from "./look/furnaces.ts";
import { drawMachinery, placeProps } from "./look/machinery.ts";
import { TONES, WEATHER } from "./look/tones.ts";

/** An iron works over a river of molten metal in the Past, and a sterile plant over acid in the Future. */
export default {
  view: "top",
  tones: TONES,
  weather: WEATHER,
  floor: PLATES,
  floorAt,
  facade: FURNACES,
  edges: EDGES,
  cover: STOCK,
  placeProps,
  drawBehind: drawMachinery,
} satisfies PlaneLook;
