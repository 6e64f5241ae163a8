import { hasDecorations, INK_TINT, type EnemyLook } from "../../../client/render/look-api.ts";
import { AFFIX_ART, SOFT_SHADOW } from "./look/affix-art.ts";
import { ChaserAnimator } from "./look/animator.ts";
import { CHASER_HEIGHT, CHASERS } from "./look/art.ts";
import { CHASER_DEATH } from "./look/death-effect.ts";
import { SEEDS } from "./look/seeds.ts";

import chaser from "./definition.ts";
import { AFFIXES } from "./figures.ts";

/** A Red takes many hits, and shows its health for this long after each. */
const BAR_MS = 900;

export default {
  height: CHASER_HEIGHT,
  art: [CHASERS, AFFIX_ART, SOFT_SHADOW],
  glyph: "M2 11l10-7 10 7zM6 11v10l3-2 3 2 3-2 3 2V11",
  portrait: { side: 118, feetX: 0.48 },
  isCrowd: true,
  attacks: { seed: SEEDS },
  death: CHASER_DEATH,
  createAnimator: () => new ChaserAnimator(),
  assembleStill: (rig, appearance) => new ChaserAnimator().assembleStill(rig, appearance),
  variantsNewIn(round, rules) {
    const own = chaser.rulesIn(rules);
    return (["black", "red", "green", ...AFFIXES] as const).filter(
      (id) => own[id].fromRound === round && own[id].share > 0,
    );
  },
  healthBar({ view, struckMs }, nowMs) {
    if (view.size > 1) return { width: 110, height: 7, drop: 22 };
    return view.variant === "red" && nowMs - struckMs < BAR_MS ? { width: 30, height: 2.5, drop: 10 } : undefined;
  },
  drawShadow(scene, { view: { variant }, rig: { x, scale }, groundY, areFeetHidden }) {
    const width = scale * (variant === "red" || variant === "green" ? 2.1 : 1.4);
    if (hasDecorations(scene) && !areFeetHidden)
      scene.batch.draw(SOFT_SHADOW, x, groundY, 0, width, scale * 0.66, INK_TINT, 0.5);
  },
} satisfies EnemyLook;
