import { embers, HARBOUR_TONES, type PlaneLook } from "../../../client/render/setting-api.ts";
import { EDGES, placeProps } from "./look/shore.ts";
import { FLATS, SANDBANK } from "./look/sand.ts";

/** Rippled sand off the harbour in the Past, and a crust of salt with glowing weed in the Future. */
export default {
  view: "top",
  tones: HARBOUR_TONES,
  weather: [embers("past", 40, 0xfff0d0, 3), embers("future", 50, 0x9ff0d0, 0.7)],
  floor: FLATS,
  middle: SANDBANK,
  edges: EDGES,
  placeProps,
} satisfies PlaneLook;
