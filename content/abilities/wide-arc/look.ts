import { effect, EFFECT_SHAPES, iconDiamond, wave, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M20 7A9.5 9.5 0 1 0 21.5 13M21 2v6h-6" + iconDiamond(12, 12, 2.5),
  effect: effect("steel", 280, wave(EFFECT_SHAPES.feather, 8)),
} satisfies AbilityLook;
