import { effect, SHAPES, wake, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 6h10v5h-5v8h-5zM7 7l-5 5 5 5M2 12h6",
  effect: effect("fire", 300, wake(SHAPES.spark, 4, 1.5)),
} satisfies AbilityLook;
