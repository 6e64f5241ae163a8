import { effect, EFFECT_SHAPES, gather, iconDiamond, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M8 2h8l-2 5 6 7v5l-3 3H7l-3-3v-5l6-7zM10 7h4" + iconDiamond(12, 15, 2),
  effect: effect("gold", 520, gather(EFFECT_SHAPES.coin, 3, 1.1)),
} satisfies AbilityLook;
