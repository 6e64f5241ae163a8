import {
  effect,
  EFFECT_SHAPES,
  HUES,
  rise,
  SHAPES,
  shell,
  wave,
  type AbilityLook,
} from "../../../client/render/look-api.ts";

export default {
  icon: "M12 21l-7-6-3-11 7 6 3 5 3-5 7-6-3 11zM9 4h6",
  effect: effect(
    "gold",
    1200,
    wave(EFFECT_SHAPES.feather, 18, 240),
    rise(EFFECT_SHAPES.feather, 10, 150, 1.8),
    shell(EFFECT_SHAPES.bubble, 130, 56),
  ),
  isCharge: true,
  drawAura({ batch }, { view: hero, x, headY }) {
    if (hero.counters?.secondWind) batch.draw(SHAPES.footRing, x, headY - 5, 0, 0.42, 0.6, HUES.gold, 1);
  },
} satisfies AbilityLook;
