import { drawGroundGlow, flat, humanoidLook, INK, line, shape, shotArt } from "../../../client/render/look-api.ts";
import { RANGED_STRONG, RANGED_WEAK } from "./look/art.ts";
import { RANGED_CLIPS } from "./look/clips.ts";

const HARPOON = "M10 0 L-6 -10 L-4 -3 L-22 -2 L-28 -7 L-26 0 L-28 7 L-22 2 L-4 3 L-6 10 Z";
const NEEDLE = "M10 0 L-4 -8 L-24 0 L-4 8 Z";

export default humanoidLook({
  forms: { strong: { skin: RANGED_STRONG, clips: RANGED_CLIPS }, weak: { skin: RANGED_WEAK, clips: RANGED_CLIPS } },
  rushStates: ["escape"],
  glyph: "M3 21L21 3M13 3h8v8M3 15h6v6",
  portrait: { side: 156, feetX: 0.44 },
  attacks: {
    bolt: {
      shot: shotArt(HARPOON, 10),
      weakShot: { ...shotArt(NEEDLE, 10), body: shape(flat(NEEDLE, INK), line(NEEDLE, 6, INK), line(NEEDLE, 3)) },
    },
  },
  // Its bar is lower than the melee minion's, because the two often stand in one place.
  healthBar: ({ view }) => (view.hp < view.maxHp ? { width: 44, height: 3.5, drop: 25 } : undefined),
  drawGround: drawGroundGlow,
});
