import {
  effect,
  EFFECT_SHAPES,
  HUES,
  mix,
  progress,
  shell,
  SHELL_RADIUS,
  UNIT,
  type AbilityLook,
} from "../../../client/render/look-api.ts";

import blur from "./definition.ts";

export default {
  icon: "M16 4l6 2v8l-6 6-6-6V6zM6 7v8l3 4M2 9v6",
  effect: effect("ice", 380, shell(EFFECT_SHAPES.bubble, 70, 54)),
  drawAura({ batch, frame }, { view: hero, x, chestY }) {
    const share = progress(hero.shield, 0, hero.maxHp * blur.rulesIn(frame.rules).most);
    const size = (0.94 * SHELL_RADIUS) / UNIT;
    if (hero.shield > 0) batch.draw(EFFECT_SHAPES.bubble, x, chestY, 0, size, size, HUES.ice, mix(0.35, 1, share));
  },
} satisfies AbilityLook;
