import { drawGroundGlow, humanoidLook } from "../../../client/render/look-api.ts";
import { MELEE_STRONG, MELEE_WEAK } from "./look/art.ts";
import { MELEE_CLIPS } from "./look/clips.ts";

export default humanoidLook({
  forms: { strong: { skin: MELEE_STRONG, clips: MELEE_CLIPS }, weak: { skin: MELEE_WEAK, clips: MELEE_CLIPS } },
  rushStates: [],
  glyph: "M3 21l6-6M7 13L17 3l5 5-9 9z",
  portrait: { side: 150, feetX: 0.42 },
  attacks: { swing: { trail: { centre: 36, rise: 108 } } },
  healthBar: ({ view }) => (view.hp < view.maxHp ? { width: 44, height: 3.5, drop: 18 } : undefined),
  drawGround: drawGroundGlow,
});
