import { afterImage, effect, SHAPES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M3 4l8 8-8 8M13 4l8 8-8 8",
  effect: effect("wind", 420, afterImage, wake(SHAPES.chevron, 2, 1.8)),
} satisfies AbilityLook;
