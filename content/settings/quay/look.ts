import { BOUNDARY } from "../../../client/render/scenery/art/quayside.ts";
import { GATE_FRAME } from "../../../client/render/scenery/art/temple.ts";
import { HARBOUR_TONES, HARBOUR_WEATHER, SUN, type LaneLook } from "../../../client/render/setting-api.ts";
import { paintPaving } from "./look/paving.ts";
import { FOREGROUND, harbourPlacements, quaysidePlacements } from "./look/placements.ts";

export default {
  view: "side",
  tones: HARBOUR_TONES,
  weather: HARBOUR_WEATHER,
  backdrop: harbourPlacements,
  ground: paintPaving,
  sheenX: SUN.x,
  props: quaysidePlacements,
  foreground: () => FOREGROUND,
  gate: GATE_FRAME,
  boundary: BOUNDARY,
} satisfies LaneLook;
