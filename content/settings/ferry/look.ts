import { deckTilt, type LaneLook } from "../../../client/render/setting-api.ts";
import { paintDeck, SHIP_TERRAIN } from "./look/deck.ts";
import { foreground, openSea, shipProps } from "./look/placements.ts";
import { GANGWAY, LOOKOUT_MAST, STAFF } from "./look/rigging.ts";
import { SUN_X } from "./look/sea.ts";
import { SEA_TONES, SEA_WEATHER } from "./look/weather.ts";

/** A paddle ferry on a misty sea in the Past, and a hydrofoil in an electric storm in the Future. */
export default {
  view: "side",
  tones: SEA_TONES,
  weather: SEA_WEATHER,
  tilt: deckTilt,
  // A locked gate reddens the light, which would turn the green sea to mud.
  light: ({ frame }) => (frame.view.gate?.state === "locked" ? [0.86, 1.12, 1.14] : [0.92, 0.94, 0.94]),
  backdrop: openSea,
  ground: paintDeck,
  sheenX: SUN_X,
  props: shipProps,
  foreground,
  gate: GANGWAY,
  boundary: STAFF,
  terrain: SHIP_TERRAIN,
  /** Each platform is a crow's nest on a mast of its own. */
  drawBehind(pieces, { frame: { view } }) {
    for (const { left, right, z, solid, rise } of view.terrain.features?.platforms ?? [])
      if (!solid && rise === 0) pieces.draw(LOOKOUT_MAST, (left + right) / 2, view.terrain.top - z);
  },
} satisfies LaneLook;
