import { blast, effect, iconCircle, scatter, SHAPES, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: iconCircle(10, 14, 7) + "M15 9l3-3M18 2v1M22 6h-1M22 2l-1 1",
  effect: effect("fire", 520, blast, wave(SHAPES.spark, 14), scatter(SHAPES.spark, 14, 0, 1.8)),
} satisfies AbilityLook;
