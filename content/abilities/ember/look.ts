import { BURN_TINT, effect, flame, scatter, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M11 2l5 7 2-2 2 7v3l-5 5H9l-5-5v-4zM12 13l3 4-3 3-3-3z",
  effect: effect("gold", 420, scatter(flame, 6, 42, 0.45)),
  hitTint: BURN_TINT,
} satisfies AbilityLook;
