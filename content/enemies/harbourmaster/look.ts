import { BURSTS, drawGroundGlow, humanoidLook, NO_TINT, shatter, shotArt } from "../../../client/render/look-api.ts";
import { LINK, LINK_EDGE, SKINS } from "./look/art.ts";
import { drawChain, drawFallingLinks } from "./look/chain.ts";
import { CLIPS } from "./look/clips.ts";

const SHARD = "M20 0 L-2 -14 L-8 -4 L-22 -8 L-12 3 L-18 13 Z";
const BORE = "M-46 100 Q-14 30 -22 -50 Q-20 -100 14 -100 Q40 -96 36 -66 Q24 -82 12 -68 Q-2 10 26 100 Z";
const FLOOD = "M-40 100 L-26 -70 L-10 -100 L16 -84 L4 -66 L22 -44 L6 -24 L24 0 L6 24 L24 48 L8 70 L26 100 Z";

export default humanoidLook({
  forms: { past: { skin: SKINS.past, clips: CLIPS }, future: { skin: SKINS.future, clips: CLIPS } },
  rushStates: ["dash", "leap"],
  glyph: "M2 9q6-1 7-6h6q1 5 7 6zM12 12v10M6 17q2 5 6 5t6-5M9 14h6",
  portrait: { side: 360, feetX: 0.48 },
  art: [LINK, LINK_EDGE],
  attacks: {
    anchorSweep: { trail: { centre: 110, rise: 200 } },
    timeShards: { shot: { ...shotArt(SHARD, 14), glows: true } },
    bore: { shot: shotArt(BORE, 14, 100) },
    flood: { shot: shotArt(FLOOD, 14, 100), isNamedInHud: true },
  },
  death: shatter({
    delayMs: 800,
    ms: 2800,
    start({ palette }, effects, { x, chestY, groundY }, delayMs) {
      effects.burst(BURSTS.rays, x, chestY, 700, palette.anchor);
      effects.burst(BURSTS.quake, x, groundY, 600, NO_TINT, 0, delayMs);
    },
  }),
  drawGround: drawGroundGlow,
  drawBehind: drawChain,
  drawOver: drawFallingLinks,
});
