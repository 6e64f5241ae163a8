import { effect, EFFECT_SHAPES, spray, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M1 13h3l3-9 3 16 4-16 3 16 3-7h3",
  effect: effect("life", 320, spray(EFFECT_SHAPES.zigzag, 2, 0.9, 1.7)),
} satisfies AbilityLook;
