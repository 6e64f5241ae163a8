import { effect, SHAPES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 21L8 3M22 21L16 3M12 3v2M12 9v3M12 16v5",
  effect: effect("wind", 480, wake(SHAPES.slash, 3, 0.8)),
} satisfies AbilityLook;
