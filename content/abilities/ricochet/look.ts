import { cuts, effect, scatter, SHAPES, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M3 4l8 13L20 5M14 5h6v6M3 21h18",
  effect: effect("gold", 320, scatter(SHAPES.chevron, 4, 40), cuts(26, 1.57)),
} satisfies AbilityLook;
