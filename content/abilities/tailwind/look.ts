import { effect, EFFECT_SHAPES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 9h11l3-3-3-3-2 2M2 14h17l3-3-2-2M5 18h9l2 2-2 2",
  effect: effect("wind", 900, wake(EFFECT_SHAPES.gust, 5, 1.5)),
} satisfies AbilityLook;
