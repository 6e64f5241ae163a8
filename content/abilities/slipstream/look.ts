import { effect, EFFECT_SHAPES, spray, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M11 8h6l5 4-5 4h-6zM2 12h5M3 7l3-3h9M3 17l3 3h9",
  effect: effect("wind", 300, spray(EFFECT_SHAPES.gust, 3, 0.5)),
} satisfies AbilityLook;
