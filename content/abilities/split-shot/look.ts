import { effect, SHAPES, spray, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 22V2M9 5l3-3 3 3M12 19L3 9M3 14V9h4M12 19l9-10M21 14V9h-4",
  effect: effect("fire", 260, spray(SHAPES.pointer, 3, 0.28, 1.8)),
} satisfies AbilityLook;
