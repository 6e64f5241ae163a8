import { effect, EFFECT_SHAPES, scatter, type AbilityLook } from "../../../client/render/look-api.ts";

export default {
  icon: "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3",
  effect: effect("ice", 500, scatter(EFFECT_SHAPES.flake, 12, 0, 1.2)),
} satisfies AbilityLook;
