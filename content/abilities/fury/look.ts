import { drawStacks, effect, flame, HUES, rise, type AbilityLook } from "../../../client/render/look-api.ts";

import fury from "./definition.ts";

export default {
  icon: "M9 2v5L7 9H2M15 2v5l2 2h5M22 15h-5l-2 2v5M2 15h5l2 2v5",
  effect: effect("fire", 480, rise(flame, 4, 50, 0.8)),
  drawAura(scene, hero) {
    const share = (hero.view.counters?.fury ?? 0) / fury.rulesIn(scene.frame.rules).stacks;
    drawStacks(scene, hero, share, -1, HUES.fire);
  },
} satisfies AbilityLook;
