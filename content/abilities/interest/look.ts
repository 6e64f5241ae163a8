import { effect, EFFECT_SHAPES, rise, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M2 21h20M5 21v-4M12 21v-6M19 21v-9M3 12l6-5 4 2 7-6M15 3h5v4",
  effect: effect("gold", 1100, rise(EFFECT_SHAPES.coin, 8, 110, 1.3)),
} satisfies AbilityLook;
