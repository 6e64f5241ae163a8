import { effect, EFFECT_SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 13l4-1 3-7 5-2 5 3-5 1-1 4 4 3h5M2 20l4-2 4 2 4-2 4 2 4-2",
  effect: effect("spark", 1000, wave(EFFECT_SHAPES.gust, 36, 760), wave(EFFECT_SHAPES.drop, 20, 480)),
} satisfies AbilityLook;
