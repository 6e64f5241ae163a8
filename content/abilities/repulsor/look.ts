import { effect, iconCircle, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: iconCircle(12, 12, 2.5) + "M8 5l4-3 4 3M8 19l4 3 4-3M5 8l-3 4 3 4M19 8l3 4-3 4",
  effect: effect("spark", 620, wave(SHAPES.chevron, 20)),
} satisfies AbilityLook;
