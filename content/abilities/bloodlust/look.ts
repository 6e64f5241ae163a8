import { drawStacks, effect, EFFECT_SHAPES, HUES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

import bloodlust from "./definition.ts";

export default {
  icon: "M15 2l6 11v4l-4 4h-4l-4-4v-4zM3 8h5M1 13h4M2 18h4",
  effect: effect("blood", 380, wake(EFFECT_SHAPES.drop, 3)),
  drawAura(scene, hero) {
    const share = (hero.view.counters?.bloodlust ?? 0) / bloodlust.rulesIn(scene.frame.rules).stacks;
    drawStacks(scene, hero, share, 1, HUES.blood);
  },
} satisfies AbilityLook;
