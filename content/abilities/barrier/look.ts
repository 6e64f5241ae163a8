import {
  effect,
  EFFECT_SHAPES,
  HUES,
  iconDiamond,
  pulse,
  scatter,
  SHAPES,
  shell,
  SHELL_RADIUS,
  TURN,
  UNIT,
  type AbilityLook,
} from "../../../client/render/look-api.ts";

export default {
  icon: "M2 20v-6l3-7 7-3 7 3 3 7v6z" + iconDiamond(12, 14, 2.5),
  effect: effect("ice", 520, shell(EFFECT_SHAPES.hexagon, 56, 96), scatter(SHAPES.shard, 12, 110, 1.3)),
  isCharge: true,
  drawAura({ batch, beat }, { view: hero, x, chestY }) {
    if (!hero.counters?.barrier) return;
    const size = (1.1 * SHELL_RADIUS) / UNIT;
    // It is turned by a twelfth, so that it does not look like an enemy's ward.
    batch.draw(EFFECT_SHAPES.hexagon, x, chestY, TURN / 12, size, size, HUES.ice, 0.5 + 0.3 * pulse(beat));
  },
} satisfies AbilityLook;
