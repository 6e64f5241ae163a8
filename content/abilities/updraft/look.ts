import { effect, EFFECT_SHAPES, rise, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 16V2M6 8l6-6 6 6M8 14v4l-3 3H2M16 14v4l3 3h3",
  effect: effect("wind", 520, wave(EFFECT_SHAPES.gust, 12), rise(EFFECT_SHAPES.feather, 4)),
} satisfies AbilityLook;
